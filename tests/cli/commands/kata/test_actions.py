import json
import re

import pytest

from tests.tdd.kata.projects import GREEN, THREE_SLIPS, write_files
from tests.tdd.learn.learner import COURSE

pytestmark = pytest.mark.usefixtures("share_runner")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setattr("bulls_cows.terminal.keys._no_key", lambda: "q")
    return tmp_path / "here"


@pytest.mark.slow
def test_a_green_check_exits_with_0_and_writes_nothing(run, folder):
    write_files(folder, GREEN)
    result = run("kata check")
    assert result.status == 0
    assert "Green: 1 test passes." in result.out
    assert {path.name for path in folder.iterdir()} == set(GREEN)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["kata check --json", "kata --json check"])
def test_three_broken_tests_are_all_in_the_json(run, folder, command):
    write_files(folder, GREEN | {"test_leap.py": THREE_SLIPS})

    result = run(command)

    fields = json.loads(result.out)
    assert result.status == 1
    assert fields["light"] == "amber"
    tests = {slip["test"] for slip in fields["slips"]}
    assert tests == {"test_only_calls", "test_twice", "check_misnamed"}


def test_a_hunt_shows_what_the_tests_miss_and_writes_nothing(run, folder):
    write_files(folder, GREEN | {"leap.py": "def is_leap(year):\n    return year > 2000"})
    result = run("kata hunt")
    assert result.status == 1
    assert "Your tests caught" in result.out
    assert "A bug planted at leap.py:2 gets through" in result.out
    assert {path.name for path in folder.iterdir()} == set(GREEN)


@pytest.mark.slow
@pytest.mark.parametrize("operand", ["lib/flag.py", "lib"])
def test_a_hunt_keeps_to_the_file_or_folder_that_is_named(run, folder, operand):
    test = "from lib.flag import ON\ndef test_on(): assert ON"
    write_files(folder, GREEN | {"lib/flag.py": "ON = True", "test_flag.py": test})

    result = run(f"kata hunt {operand} --json")

    assert result.status == 0
    assert [bug["file"] for bug in json.loads(result.out)["bugs"]] == ["lib/flag.py"]


@pytest.mark.parametrize(
    ("operand", "words"),
    [
        ("laep.py", "there is no file 'laep.py'"),
        ("notes.txt", "holds no Python code"),
        ("test_leap.py", "belongs to the tests"),
    ],
)
def test_a_hunt_in_what_is_not_code_is_refused(run, folder, operand, words):
    write_files(folder, GREEN | {"notes.txt": ""})
    result = run(f"kata hunt {operand}")
    assert result.status == 2
    assert words in result.err


@pytest.mark.slow
def test_b_hunts_while_watching(run, folder, monkeypatch):
    write_files(folder, GREEN)
    keys = iter("bq")
    monkeypatch.setattr("bulls_cows.terminal.keys._no_key", lambda: next(keys))
    assert "Your tests caught" in run("kata").out


@pytest.mark.slow
def test_the_commands_of_the_courses_recap_lead_to_a_first_light(run, folder, monkeypatch):
    commands = re.findall(r"^- `(.*?)`", COURSE[-1].get_text("Recap"), re.MULTILINE)
    results = []

    for program, *arguments in map(str.split, commands):
        if program == "cd":
            monkeypatch.chdir(*arguments)
        else:
            assert program == "bulls-cows"
            results.append(run(arguments))

    made, watched = results
    assert made.status == watched.status == 0
    assert "Kata: roman  Lights: A" in watched.out
    assert "Add a test to `tests/test_roman.py`" in watched.out


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("kata new my-game", 2, "Try my_game."),
        ("kata --json", 2, "--json goes only with: check"),
        ("kata check", 1, "holds all your files"),
        ("kata hunt", 1, "holds all your files"),
        ("kata", 1, "holds all your files"),
    ],
)
def test_a_refusal_names_its_cause(run, folder, monkeypatch, command, status, words):
    monkeypatch.setattr("pathlib.Path.home", lambda: folder)
    result = run(command)
    assert result.status == status
    assert words in result.err


@pytest.mark.slow
@pytest.mark.parametrize(("share", "status"), [("0", 0), ("100", 1), ("101", 2)])
def test_fail_under_lets_a_share_of_the_bugs_be_enough(run, folder, share, status):
    write_files(folder, GREEN)
    assert run(f"kata hunt --fail-under {share}").status == status
