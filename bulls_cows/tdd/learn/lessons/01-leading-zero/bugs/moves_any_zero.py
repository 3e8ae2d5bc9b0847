"""Only a leading 0 is moved.
This version also moves a 0 from the middle.
Check the whole result for [1, 0, 2, 3].
"""


def correct_leading_zero(digits: list[int]) -> list[int]:
    return [*(digit for digit in digits if digit != 0), 0] if 0 in digits else digits
