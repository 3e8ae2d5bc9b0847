import pytest

from bulls_cows.tdd.classroom.doubt import Doubt, weigh_doubts
from bulls_cows.tdd.running.outcome import SourceLine


def doubt(share):
    return Doubt(f"{share}.", SourceLine("a.py", 1), share)


@pytest.mark.parametrize(("share", "is_sure"), [(0, True), (0.1, True), (0.11, False)])
def test_a_mark_is_sure_if_at_most_5_points_hang_on_a_doubt(share, is_sure):
    assert (weigh_doubts((50, [doubt(share)])) == []) is is_sure


def test_doubts_about_the_same_points_do_not_add_up():
    assert weigh_doubts((50, [doubt(0.08), doubt(0.09)]), (50, [])) == []


def test_doubts_about_the_code_and_the_tests_add_up_and_the_larger_comes_first():
    assert weigh_doubts((50, [doubt(0.08)]), (50, [doubt(0.09)])) == [doubt(0.09), doubt(0.08)]


def test_a_part_that_is_worth_nothing_raises_no_doubt():
    assert weigh_doubts((0, [doubt(1)]), (100, [])) == []


def test_a_few_reasons_are_given_and_not_all():
    doubts = [doubt(share) for share in (0.2, 0.5, 0.3, 0.4)]

    assert weigh_doubts((50, doubts)) == [doubt(0.5), doubt(0.4), doubt(0.3)]
