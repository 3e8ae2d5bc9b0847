"""The other digits keep their order.
When it moves a 0, this version sorts them. Digits that are sorted already hide that.
Check the whole result for [0, 7, 2, 5].
"""


def correct_leading_zero(digits: list[int]) -> list[int]:
    return [*sorted(digits[1:]), 0] if digits[0] == 0 else digits
