import sys

import pytest

from bulls_cows.kata.hunt import MOST_BUGS, hunt
from bulls_cows.kata.project import Project
from bulls_cows.running.runner import Runner
from tests.kata.projects import FAILING, GREEN, IMPORT, LEAP, PASSING, as_project, write_files

ADULT = "def is_adult(age):\n    return age >= 18\n"
LOOSE_TEST = "from age import *\ndef test_ages(): assert is_adult(30) and is_adult(5) is False\n"
TIGHT_TEST = "from age import *\ndef test_ages(): assert is_adult(18) and is_adult(17) is False\n"


@pytest.fixture
def hunt_in(runner):
    return lambda sources, *named: hunt(as_project(sources), runner, named)


def get_survivors(result):
    """Return the example, or None, for the new line of each bug that got through."""
    return {one.bug.new.strip(): one.example for one in result.bugs if not one.caught_by}


def test_a_missed_boundary_gets_the_input_that_shows_it(hunt_in):
    result = hunt_in({"age.py": ADULT, "test_age.py": LOOSE_TEST})

    example = get_survivors(result)["return age > 18"]

    assert (example.call, example.yours, example.bugged) == ("is_adult(18)", "True", "False")
    assert not result.passed


def test_tests_that_catch_every_bug_pass(hunt_in):
    result = hunt_in({"age.py": ADULT, "test_age.py": TIGHT_TEST})
    assert result.passed
    assert result.caught == len(result.bugs) == 3


def test_a_line_that_never_runs_fails_the_hunt_unless_it_only_launches(hunt_in):
    code = "def fail():\n    raise ValueError\nif __name__ == '__main__':\n    fail()\n"
    test = "import a\ndef test_it_exists(): assert a.fail"

    result = hunt_in({"a.py": code, "__main__.py": "import a\na.fail()", "test_a.py": test})

    assert result.never_run == {"a.py": [range(2, 3)]}
    assert not result.passed


def test_only_the_named_files_get_bugs(hunt_in):
    result = hunt_in(GREEN | {"age.py": ADULT, "test_age.py": TIGHT_TEST}, "age.py")
    assert {one.bug.file for one in result.bugs} == {"age.py"}


def test_a_script_that_no_test_imports_is_not_let_loose(hunt_in, tmp_path):
    script = f"open({str(tmp_path / 'written')!r}, 'w')\n{ADULT}"

    result = hunt_in(GREEN | {"script.py": script}, "script.py")

    assert result.never_run == {"script.py": [range(1, 4)]}
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "harm",
    [
        "os.remove(KEPT)",
        "open(KEPT, 'w')",
        "subprocess.run([sys.executable, '-c', f'open({KEPT!r}, chr(119))'])",
        "socket.socket()",
    ],
)
def test_an_invented_call_that_would_do_harm_is_dropped(hunt_in, tmp_path, harm):
    kept = write_files(tmp_path, {"kept": "precious"}) / "kept"
    code = (
        f"import os, socket, subprocess, sys\nKEPT = {str(kept)!r}\n"
        f"def tidy(name):\n    if name.isupper():\n        return {harm}\n"
    )
    test = "from a import tidy\ndef test_small_letters(): assert tidy('x') is None"

    result = hunt_in({"a.py": code, "test_a.py": test})

    assert get_survivors(result) == {"if False:": None, "return None": None}
    assert kept.read_text() == "precious"


@pytest.mark.parametrize("changing", ["random.random()", "time.time()", "next(COUNTER)"])
def test_code_that_differs_from_itself_gets_no_example(hunt_in, changing):
    code = "import itertools, random, time\nCOUNTER = itertools.count()\n"
    code += f"def f(x):\n    return {changing} + x\n"
    test = "from a import f\ndef test_a_number(): assert f(3) is not None"

    result = hunt_in({"a.py": code, "test_a.py": test})

    assert get_survivors(result) == {f"return {changing} - x": None}
    assert result.passed


def test_a_bug_that_loops_for_ever_is_left_out_of_the_count(hunt_in):
    code = "def empty(items):\n    while items:\n        items.pop()\n"
    test = "from a import empty\ndef test_it(): assert empty([1]) is None"

    result = hunt_in({"a.py": code, "test_a.py": test})

    assert (result.bugs, result.left_out) == ([], 1)


def hunt_with_installed(installed, project, tmp_path, monkeypatch):
    """Python is told at its start to look in that folder, as an install would tell it."""
    start = f"import sys; sys.path.append({str(installed)!r})"
    monkeypatch.setenv("PYTHONPATH", str(write_files(tmp_path, {"sitecustomize.py": start})))
    write_files(project, {"src/age.py": ADULT, "tests/test_age.py": TIGHT_TEST})
    with Runner() as runner:
        return hunt(Project.read(project), runner)


def test_an_editable_install_gives_no_false_survivors(tmp_path, monkeypatch):
    project = tmp_path / "project"
    result = hunt_with_installed(project / "src", project, tmp_path, monkeypatch)
    assert result.caught == len(result.bugs) == 3


def test_tests_of_an_installed_copy_are_refused(tmp_path, monkeypatch):
    installed = write_files(tmp_path / "site-packages", {"age.py": ADULT})
    result = hunt_with_installed(installed, tmp_path / "project", tmp_path, monkeypatch)
    assert "The tests do not import src/age.py, but" in result.refusal.message
    assert "--editable" in result.refusal.advice


@pytest.mark.parametrize(
    ("sources", "words"),
    [
        (GREEN | {"test_leap.py": IMPORT + FAILING}, "needs tests that pass. 1 of 1 test fails."),
        ({"leap.py": LEAP}, "needs tests that pass. pytest found no test"),
        ({"test_leap.py": LEAP + PASSING}, "no other file of code"),
        ({"old.py": "print 1", "test_leap.py": LEAP + PASSING}, "Python cannot read old.py."),
    ],
)
def test_a_hunt_that_cannot_begin_says_why(hunt_in, sources, words):
    result = hunt_in(sources)
    assert words in result.refusal.message
    assert not result.passed


def test_a_missing_package_is_named_with_the_python_that_lacks_it(hunt_in):
    refusal = hunt_in(GREEN | {"leap.py": f"import pendulum\n{LEAP}"}).refusal
    words = f"{refusal.message} {refusal.advice}"
    assert "pendulum" in words
    assert sys.executable in words
    assert "pip install" in words


def test_a_large_project_is_refused(runner):
    table = "".join(f"N{number} = {number}\n" for number in range(MOST_BUGS + 1))

    result = hunt(as_project(GREEN | {"table.py": table}), runner)

    assert f"more than {MOST_BUGS} bugs" in result.refusal.message
    assert "Name a file" in result.refusal.advice
