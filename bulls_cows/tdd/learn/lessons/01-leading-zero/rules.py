from itertools import permutations

from expect import expect, expect_no_memory
from mygame.correct_leading_zero import correct_leading_zero

DRAWS = [list(draw) for draw in permutations(range(10), 4)]


def test_no_memory():
    """The same input gives the same answer, whatever calls came before."""
    expect_no_memory(correct_leading_zero, ([1, 2, 3, 4],), ([0, 1, 2, 3],))


def test_other_digits():
    """Digits that do not start with 0 stay as they are."""
    for digits in DRAWS:
        if digits[0] != 0:
            expect(correct_leading_zero, digits, gives=digits)


def test_leading_zero():
    """A leading 0 moves to the end."""
    for digits in DRAWS:
        if digits[0] == 0:
            expect(correct_leading_zero, digits, gives=[*digits[1:], 0])


def test_callers_list():
    """The caller's list is left alone."""
    for digits in DRAWS:
        given = list(digits)
        correct_leading_zero(given)
        if given != digits:
            raise AssertionError(f"correct_leading_zero changed {digits} to {given}")
