"""Keep a secret from starting with 0."""

from collections.abc import Sequence


def correct_leading_zero(digits: Sequence[int]) -> list[int]:
    """Return a new list of the digits, with a leading 0 moved to the end.

    >>> correct_leading_zero([0, 1, 2, 3])
    [1, 2, 3, 0]
    """
    if digits and digits[0] == 0:
        return [*digits[1:], 0]
    return list(digits)
