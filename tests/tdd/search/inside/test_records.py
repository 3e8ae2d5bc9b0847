import pytest

from bulls_cows.tdd.running.outcome import TestId
from bulls_cows.tdd.search.inside.records import Answer, Request, Survey, SurveyedTest, Target


@pytest.mark.parametrize(("line", "is_held"), [(2, False), (3, True), (5, True), (6, False)])
def test_a_target_holds_those_that_begin_within_it(line, is_held):
    assert Target("a.py", 3, 5).holds(Target("a.py", line, 9)) is is_held


def test_a_target_holds_none_of_another_file():
    assert not Target("a.py", 3, 5).holds(Target("b.py", 3, 5))


def test_a_test_begins_with_nothing_against_it():
    assert SurveyedTest(TestId()) == SurveyedTest(TestId(), {}, "", seconds=0, is_unsteady=False)


def test_a_survey_has_seen_all_until_it_learns_otherwise():
    assert Survey().has_seen_all


def test_a_request_asks_for_no_work_unless_it_says_so():
    request = Request([], {}, {}, [], [])
    assert (request.wants_crashes, request.most_steps) == (False, 0)


def test_an_empty_answer_says_that_nothing_was_tried():
    assert Answer().tries == 0
