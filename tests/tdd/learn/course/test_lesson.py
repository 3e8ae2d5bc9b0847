import pytest

from bulls_cows.tdd.learn.course.catalogue import find_lesson
from bulls_cows.tdd.learn.course.position import Stage
from tests.tdd.learn.learner import CODE, COUNTING, COURSE, RESCUE

GUIDED = [lesson for lesson in COURSE if not lesson.is_open]


@pytest.mark.parametrize("lesson", GUIDED, ids=lambda lesson: lesson.name)
def test_each_guided_step_has_hints_for_its_red_and_its_green(lesson):
    for step in lesson.steps:
        assert step.get_hints(Stage.RED)
        assert step.get_hints(Stage.GREEN)


@pytest.mark.parametrize("lesson", GUIDED, ids=lambda lesson: lesson.name)
def test_a_guided_lesson_asks_for_tidying_and_shows_each_tidy_up_that_it_asks_for(lesson):
    asked_for = [step.number for step in lesson.steps if step.has_tidying]
    shown = [
        step.number
        for step in lesson.steps
        if lesson.read_tidy(step.number) != lesson.read(step.number, "mygame")
    ]

    assert asked_for
    assert shown == asked_for


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_a_lesson_has_at_least_six_bugs(lesson):
    assert len(lesson.bugs) >= 6


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_a_lesson_has_a_second_version_that_differs_in_every_module(lesson):
    own = lesson.get_code()
    other = lesson.get_other_code()
    assert [path for path in own if own[path] == other[path]] == []


def test_a_lessons_code_includes_the_finished_lessons_that_it_needs():
    assert find_lesson(COURSE, "game").get_code(0)[CODE] == COUNTING.get_code()[CODE]


def test_the_reported_bug_is_hunted_only_after_its_fix():
    pin, _untangle, fix = RESCUE.steps

    before = [bug.name for bug in RESCUE.get_bugs(pin)]
    after = [bug.name for bug in RESCUE.get_bugs(fix)]

    assert after == [*before, "counts a cow twice"]


def test_with_no_stub_the_public_names_are_those_of_the_solution():
    assert find_lesson(COURSE, "assignment").public_names == {"play"}
