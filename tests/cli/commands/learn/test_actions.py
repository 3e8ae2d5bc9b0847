import json
from pathlib import Path

import pytest

from bulls_cows.tdd.learn.workspace.folder import Workspace
from tests.tdd.learn.learner import COURSE, NO_BULLS, TESTS, files

pytestmark = pytest.mark.usefixtures("share_runner")


@pytest.fixture(autouse=True)
def _in_a_workspace(tmp_path, monkeypatch):
    Workspace.create(tmp_path / "=work", COURSE)
    monkeypatch.chdir(tmp_path / "=work")


def test_check_exits_with_1_until_the_stage_is_met_and_then_moves_on(run):
    assert "counting, step 1 of 5, RED" in run("learn goto counting").out
    result = run("learn check")
    assert result.status == 1
    assert "Not yet" in result.out
    Path(TESTS).write_bytes(files(NO_BULLS)[TESTS])
    result = run("learn check --json")
    assert result.status == 0
    expected = {"lesson": "counting", "stage": "red", "passed": True}
    assert json.loads(result.out).items() >= expected.items()
    assert json.loads(run("learn list --json").out)["lessons"][1]["stage"] == "green"


@pytest.mark.slow
def test_hunt_works_on_any_lesson_at_any_time(run):
    Path(TESTS).write_bytes(files(NO_BULLS)[TESTS])
    report = json.loads(run("learn hunt --json counting").out)
    assert report["valid"]
    assert report["caught"] == 0
    assert report["total"] == 8
    assert "no test so far" in run("learn hunt").out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("hint --color always", "Hint 1 of 2"),
        ("solution", "def test_other_digits"),
        ("list", "step 1 of 3  <- here"),
        ("reset", "step 1 of 3, RED"),
        ("report . nowhere", "nowhere has no mark: there is no such file"),
    ],
)
def test_the_other_actions_print_their_answer(run, action, words):
    result = run(f"learn {action}")
    assert result.status == 0
    assert words in result.out


@pytest.mark.slow
def test_a_folders_name_cannot_become_a_formula(run, monkeypatch):
    monkeypatch.chdir("..")
    header, row = run("learn report =work --csv").out.splitlines()
    assert header.startswith("workspace,at,green,caught,done,")
    assert row.startswith("'=work,leading-zero,0,0,0,")


@pytest.mark.slow
@pytest.mark.parametrize("words", ["--json list", "list --json", "--color never list --json"])
def test_a_flag_works_before_the_action_and_after_it(run, words):
    assert json.loads(run(f"learn {words}").out)["lessons"]


@pytest.mark.slow
def test_a_flag_may_stand_among_the_folders(run):
    run("learn start ../other")
    assert run("learn report . --csv ../other").out.count(",leading-zero,0,") == 2


@pytest.mark.parametrize(
    "words", ["--json hint", "fly", "start", "goto cows", "hint --json", "check now"]
)
def test_wrong_arguments_exit_with_2(run, words):
    assert run(f"learn {words}").status == 2


def test_outside_a_workspace_it_says_how_to_make_one(run, monkeypatch):
    monkeypatch.chdir("..")
    result = run("learn check")
    assert result.status == 1
    assert "learn start" in result.err


def test_without_the_extra_it_says_what_to_install(run, uninstall):
    uninstall("hypothesis")
    error = run("learn").err
    assert error.startswith("bulls-cows: learn needs hypothesis (the extra bulls-cows[learn]). ")
    assert "-m pip install hypothesis" in error
