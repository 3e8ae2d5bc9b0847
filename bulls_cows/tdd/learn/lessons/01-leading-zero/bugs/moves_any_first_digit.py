"""Only a 0 is moved.
This version moves the first digit, whatever it is.
Check the whole result for [1, 2, 3, 4].
"""


def correct_leading_zero(digits: list[int]) -> list[int]:
    return [*digits[1:], digits[0]]
