import sys

import pytest

from bulls_cows.tdd.kata.new import find_objection, make_project
from bulls_cows.tdd.running.errors import TutorError
from tests.e2e.process import pipe
from tests.tdd.kata.projects import IMPORT, LEAP, PASSING, write_files

BARE_PYTEST = [sys.executable, "-P", "-m", "pytest"]  # -P leaves this folder off the path.


@pytest.mark.parametrize("name", ["roman", "Bowling2", "game_of_life", "contest"])
def test_a_plain_name_will_do(name):
    assert find_objection(name) == ""


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("game-of-life", "Try game_of_life"),
        ("99bottles", "start with a letter"),
        ("a/b", "only the letters"),
        ("", "start with a letter"),
        ("class", "keyword"),
        ("Calendar", "standard module"),
        ("pytest", "the tests need"),
        ("tests", "kept for"),
        ("test_leap", "kept for"),
        ("docs", "kept for"),
    ],
)
def test_a_name_that_would_not_work_is_told_why(name, words):
    assert words in find_objection(name)


@pytest.mark.parametrize("path", ["leap", "leap/pyproject.toml"])
def test_nothing_is_overwritten(tmp_path, path):
    write_files(tmp_path, {path: "mine"})
    with pytest.raises(TutorError, match="I overwrite nothing"):
        make_project(tmp_path / "leap")
    assert (tmp_path / path).read_text() == "mine"


def test_an_empty_folder_is_filled(tmp_path):
    (tmp_path / "leap").mkdir()
    make_project(tmp_path / "leap")
    names = {path.name for path in (tmp_path / "leap").iterdir()}
    assert names == {"leap", "tests", "pyproject.toml", ".gitignore"}


@pytest.mark.slow
def test_bare_pytest_works_there_with_and_without_coverage(tmp_path):
    root = tmp_path / "leap"
    make_project(root)
    write_files(root, {"leap/__init__.py": LEAP, "tests/test_leap.py": IMPORT + PASSING})

    measured = pipe("--cov", program=BARE_PYTEST, cwd=root)

    assert measured.returncode == 0
    assert b"100%" in measured.stdout.partition(b"__init__.py")[2].splitlines()[0]
    assert pipe("", program=BARE_PYTEST, cwd=root).returncode == 0
