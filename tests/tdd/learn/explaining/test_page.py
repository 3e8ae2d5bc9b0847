import pytest

from bulls_cows.tdd.learn.course.catalogue import find_lesson
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.explaining.page import get_page
from bulls_cows.tdd.verdicts.verdict import Light, Verdict
from tests.tdd.learn.learner import CODE, COUNTING, COURSE, TESTS

SECRET = find_lesson(COURSE, "secret")
FAILED = Verdict(passed=False, message="No.", advice="Mend it.")


@pytest.mark.parametrize(
    ("stage", "where", "advice"),
    [
        ("red", "step 2 of 5, RED", TESTS),
        ("green", "step 2 of 5, GREEN", CODE),
        ("hunt", "BUG HUNT", "bugs"),
        ("done", "finished", "python -m mygame"),
    ],
)
def test_a_page_says_where_you_are_and_what_to_do(stage, where, advice):
    page = get_page(COUNTING, Position(2, Stage(stage)), lessons=COURSE, files={})
    assert page.where == f"Lesson 2 of 10: counting, {where}"
    assert advice in page.advice


def test_a_failure_decides_what_to_do_next():
    page = get_page(COUNTING, Position(), lessons=COURSE, files={}, verdict=FAILED)
    assert page.advice == "Mend it."


def test_no_code_is_asked_for_when_the_new_test_passes_already():
    passes = Verdict(passed=True, message="A good test.", light=Light.GREEN)
    page = get_page(COUNTING, Position(2, Stage.GREEN), lessons=COURSE, files={}, verdict=passes)
    assert page.advice.startswith("There is no code to write")


def test_a_finished_lesson_that_fails_is_not_praised():
    page = get_page(COUNTING, Position(5, Stage.DONE), lessons=COURSE, files={}, verdict=FAILED)
    assert page.task == "Something has changed since then."


def test_the_learner_is_first_asked_for_a_list_of_their_own():
    page = get_page(SECRET, Position(), lessons=COURSE, files=SECRET.read("start"))
    assert page.where.endswith("YOUR LIST")


@pytest.mark.parametrize(
    "verdict",
    [Verdict(passed=True, message="All caught."), Verdict(passed=False, message="A slip.")],
)
def test_a_verdict_is_shown_even_before_the_list_is_written(verdict):
    page = get_page(SECRET, Position(), lessons=COURSE, files=SECRET.read("start"), verdict=verdict)
    assert page.verdict == verdict


def test_the_lessons_list_is_shown_once_the_learner_has_written_theirs():
    files = SECRET.read("start")
    files[SECRET.test_files[0]] += b"# - four digits"

    page = get_page(SECRET, Position(), lessons=COURSE, files=files)

    assert page.intro.startswith("Here is the lesson's list")


def test_the_course_ends_with_a_recap():
    page = get_page(COURSE[-1], Position(1, Stage.DONE), lessons=COURSE, files={})
    assert "bulls-cows kata new" in page.task


def test_a_lesson_is_counted_among_the_chosen_ones():
    page = get_page(COUNTING, Position(), lessons=[COUNTING, SECRET], files={})
    assert page.where.startswith("Lesson 1 of 2: counting")


@pytest.mark.parametrize(("is_all_done", "news"), [(True, "every lesson"), (False, "this lesson")])
@pytest.mark.parametrize("lesson", [COUNTING, COURSE[-1]], ids=["no recap", "recap"])
def test_a_finished_page_speaks_only_of_what_is_so(lesson, is_all_done, news):
    lessons = [COUNTING, COURSE[-1]]

    page = get_page(lesson, Position(1, Stage.DONE), lessons, {}, is_all_done=is_all_done)

    assert f"You have finished {news}." in page.task
    assert "python -m mygame" not in page.advice
