from bulls_cows.tdd.learn.course.lesson import Goal
from tests.tdd.learn.learner import ASSIGNMENT, CODE, COUNTING, RESCUE, TESTS


def test_a_guided_lesson_has_a_cycle_for_each_heading_that_is_a_step():
    assert [step.goal for step in COUNTING.steps] == [Goal.CYCLE] * 5
    assert (COUNTING.modules, COUNTING.test_files) == ([CODE], [TESTS])


def test_inherited_code_has_three_parts():
    assert [step.goal for step in RESCUE.steps] == [Goal.PIN, Goal.UNTANGLE, Goal.FIX]


def test_without_stubs_the_solution_says_what_a_learner_must_write():
    assert "play" in ASSIGNMENT.public_names
