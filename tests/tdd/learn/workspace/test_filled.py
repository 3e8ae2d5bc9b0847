import shutil

import pytest

from bulls_cows.tdd.learn.course.five_files import read_five_files
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.course.settings import read_settings
from bulls_cows.tdd.learn.workspace.filled import COMMENT, get_filling, is_filled_in
from bulls_cows.tdd.learn.workspace.progress import Progress
from tests.tdd.learn.learner import CODE, COUNTING, COURSE, SAMPLES

FILLED = get_filling(COUNTING)[CODE]
SOLUTION = COUNTING.get_code()[CODE]
OWN_COWS = b"\n\ndef get_cows_count(secret, guess):\n    return len(set(secret) & set(guess))\n"


def is_the_tutors(code, progress=None):
    return is_filled_in(COUNTING, {CODE: code}, progress, COURSE)


def test_filled_in_code_is_the_solution_under_one_comment():
    assert FILLED.splitlines() == [COMMENT, *SOLUTION.splitlines()]


def test_a_file_of_data_is_filled_in_as_it_is(tmp_path):
    folder = shutil.copytree(COUNTING.folder, tmp_path / "counting")
    (folder / "start/mygame/words.txt").write_bytes(b"bull")
    lesson = read_five_files(folder, 1, read_settings(folder), needs=[])
    assert get_filling(lesson)["mygame/words.txt"] == b"bull"


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_what_the_tutor_fills_in_is_known_with_no_progress_file(lesson):
    assert is_filled_in(lesson, get_filling(lesson), None, COURSE)


@pytest.mark.parametrize(
    "code",
    [
        FILLED.replace(b"\n", b"\r\n"),
        b"\xef\xbb\xbf" + FILLED,
        b"# By Ann\n" + FILLED,
        FILLED + b"\n\ndef helper():\n    pass\n",
        FILLED.replace(b'"""', b'"""Mine. ', 1),
    ],
    ids=["line endings", "byte-order mark", "comment", "helper", "docstring"],
)
def test_a_change_around_the_code_does_not_make_it_the_pupils(code):
    assert is_the_tutors(code)


@pytest.mark.parametrize(
    "code", [COMMENT + b"\n" + COUNTING.get_other_code()[CODE], FILLED + OWN_COWS]
)
def test_code_that_was_rewritten_is_the_pupils_even_under_the_comment(code):
    assert not is_the_tutors(code, Progress("game", {"game": Position()}))


def test_code_that_is_too_deep_to_compare_is_the_pupils():
    assert not is_the_tutors(FILLED + b"get_cows_count = 1" + b" + 1" * 1500)


def test_the_comment_in_the_sample_of_version_3_is_known():
    assert is_the_tutors((SAMPLES / "version-3" / CODE).read_bytes())


def test_a_missing_file_is_not_filled_in():
    assert not is_filled_in(COUNTING, {}, Progress("game", {}), COURSE)


@pytest.mark.parametrize(
    "progress",
    [
        Progress("game", {}),
        Progress("counting", {"game": Position(), "counting": Position(2, Stage.GREEN)}),
    ],
)
def test_without_the_comment_a_jump_to_a_lesson_that_needs_the_code_tells(progress):
    assert is_the_tutors(SOLUTION, progress)


@pytest.mark.parametrize(
    "progress", [None, Progress("leading-zero", {}), Progress("secret", {"secret": Position()})]
)
def test_a_pupil_who_made_no_such_jump_typed_the_code(progress):
    assert not is_the_tutors(SOLUTION, progress)


@pytest.mark.parametrize("stage", [Stage.GREEN, Stage.REFACTOR, Stage.HUNT, Stage.DONE])
def test_a_pupil_who_came_as_far_as_the_last_green_typed_the_code(stage):
    progress = Progress("game", {"game": Position(), "counting": Position(5, stage)})
    assert not is_the_tutors(SOLUTION, progress)


def test_code_that_an_earlier_release_filled_in_is_known_too():
    first = COURSE[0]
    assert is_filled_in(first, first.read("earlier"), Progress("game", {}), COURSE)
