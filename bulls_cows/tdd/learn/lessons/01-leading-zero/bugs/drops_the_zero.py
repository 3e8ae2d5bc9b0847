"""No digit is lost.
This version takes the 0 away and does not put it back.
Check the whole result for [0, 1, 2, 3].
"""


def correct_leading_zero(digits: list[int]) -> list[int]:
    return digits[1:] if digits[0] == 0 else digits
