"""The result is the list of digits.
When it moves a 0, this version returns how many digits there are.
Check the whole result for [0, 1, 2, 3].
"""


def correct_leading_zero(digits: list[int]) -> list[int] | int:
    return len([*digits[1:], 0]) if digits[0] == 0 else digits
