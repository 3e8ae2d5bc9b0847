import pytest

from bulls_cows.cli.parser import parse
from bulls_cows.cli.tutoring import UNCHANGED, UNFINISHED


@pytest.mark.parametrize(
    "line", ["kata --unconfined", "kata --unconfined hunt", "learn report class --unconfined"]
)
def test_a_flag_works_before_the_action_and_after_it(line):
    assert parse(line.split()).unconfined


def test_runs_are_confined_unless_asked_otherwise():
    assert not parse(["kata", "hunt"]).unconfined


@pytest.mark.parametrize("command", ["learn", "kata"])
def test_a_missing_package_is_named_with_its_extra(run, uninstall, command):
    uninstall("msgspec")
    assert "needs msgspec (the extra bulls-cows[learn])" in run(f"{command} check").err


@pytest.mark.parametrize(
    ("line", "words"),
    [("learn check", UNCHANGED), ("kata hunt", UNCHANGED), ("learn reset", UNFINISHED)],
)
def test_ctrl_c_says_that_it_stopped_and_what_was_not_written(run, monkeypatch, line, words):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("bulls_cows.tdd.running.runner.Runner.__enter__", interrupt)

    result = run(line)

    assert (result.status, result.out, result.err) == (130, "", f"\nStopped. {words}\n")
