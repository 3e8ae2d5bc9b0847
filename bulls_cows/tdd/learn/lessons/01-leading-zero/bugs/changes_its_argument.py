"""The caller's list is left alone.
This version returns the right answer, but changes the list that it was given.
Pass a variable that holds [0, 1, 2, 3], then check the variable.
"""


def correct_leading_zero(digits: list[int]) -> list[int]:
    if digits[0] == 0:
        digits.append(digits.pop(0))
    return digits
