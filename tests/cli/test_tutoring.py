import pytest

from bulls_cows.cli.parser import parse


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
