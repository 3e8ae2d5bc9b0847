import re
import shutil

import pytest

from tests.tdd.learn.fizzbuzz import DOCS, write_example
from tests.tdd.learn.three_files import ADULT, write_leap, write_lesson

pytestmark = pytest.mark.usefixtures("share_runner")


@pytest.mark.slow
def test_a_workspace_carries_a_teachers_lessons(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_example(tmp_path / "own")
    run("learn start new --lessons own")
    run("learn start old")
    assert "has these lessons now" in run("learn start old --lessons own").out
    shutil.rmtree("own")
    for name in ("new", "old"):
        monkeypatch.chdir(tmp_path / name)
        assert "Lesson 11 of 11: fizzbuzz" in run("learn goto fizzbuzz").out


def test_verify_names_each_slip_and_exits_with_1(run, tmp_path):
    folder = write_example(tmp_path, ("## ", ""))
    result = run(["learn", "verify", str(folder)])
    assert result.status == 1
    assert result.out.count("lesson.md: ") == 2


@pytest.mark.slow
def test_the_first_example_of_the_docs_is_three_files_and_prints_what_they_show(run, tmp_path):
    shown = re.search(r"```text\n(leap: .*?)```", DOCS.read_text("utf-8"), re.DOTALL)[1]

    result = run(["learn", "verify", str(write_leap(tmp_path))])

    assert result.status == 0
    assert result.out.startswith(shown)
    assert sum(path.is_file() for path in tmp_path.rglob("*")) == 3


def test_verify_lists_the_bugs_of_a_lesson_of_three_files(run, tmp_path):
    result = run(["learn", "verify", str(write_lesson(tmp_path))])

    assert result.status == 0
    assert result.out.count("mygame/adult.py:2 becomes") == 3


@pytest.mark.slow
def test_verify_says_that_there_are_too_few_bugs_and_still_lists_them(run, tmp_path):
    folder = write_lesson(tmp_path, ADULT.replace("is_adult(18)", "is_adult").replace("17", "3"))

    result = run(["learn", "verify", str(folder)])

    assert result.status == 1
    assert "catch only 1 planted bug, and a hunt needs 3" in result.out
    assert "becomes: return True" in result.out


@pytest.mark.slow
def test_verify_shows_a_teachers_test_that_fails(run, tmp_path):
    result = run(["learn", "verify", str(write_lesson(tmp_path, ADULT.replace("(17)", "(20)")))])

    assert result.status == 1
    assert "assert not is_adult(20)" in result.out
