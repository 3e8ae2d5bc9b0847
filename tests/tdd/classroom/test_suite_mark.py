import pytest

from bulls_cows.tdd.classroom.suite_mark import NO_RIGHT_TEST, NO_TEST
from tests.tdd.classroom.exam import ALL_TESTS, CAPS_TOO_SOON, IMPORTS, MODULE, RIGHT, answer, mark

pytestmark = pytest.mark.slow

GUESSES = (
    "@pytest.mark.parametrize('km', range(1, {}))\ndef test_guess(km):\n    assert not fare(km)\n"
)


@pytest.mark.parametrize(("cases", "share"), [(1, 0.9), (30, 0.5)])
def test_each_test_that_fails_on_both_costs_a_tenth_up_to_half(marker, cases, share):
    tests = mark(marker, answer(tests=ALL_TESTS + GUESSES.format(cases + 1))).tests
    assert (tests.share, tests.wrong) == (share, ("test_guess",) * cases)


def test_a_test_that_passes_only_on_the_pupils_code_is_noted_and_costs_nothing(marker):
    source = ALL_TESTS + "def test_mine():\n    assert fare(90, True) == 100\n"

    result = mark(marker, answer(CAPS_TOO_SOON, source))

    assert (result.mark, result.tests.own_only) == (100, ("test_mine",))


def test_a_skipped_test_and_one_that_checks_nothing_are_named(marker):
    source = ALL_TESTS + "def test_a():\n    pytest.skip()\ndef test_b():\n    pass\n"
    assert mark(marker, answer(tests=source)).tests.idle == ("test_a", "test_b")


def test_a_pupil_is_told_why_no_test_counts(marker):
    def get_loss(tests):
        return mark(marker, answer(tests=tests)).tests.loss

    assert mark(marker, {MODULE: RIGHT}).tests.loss == NO_TEST
    assert get_loss(IMPORTS + GUESSES.format(2)) == NO_RIGHT_TEST
    assert "cannot load" in get_loss(IMPORTS + "def (").reason
