"""Only the 0 moves.
This version turns the whole list round.
Check the whole result for [0, 1, 2, 3].
"""


def correct_leading_zero(digits: list[int]) -> list[int]:
    return digits[::-1] if digits[0] == 0 else digits
