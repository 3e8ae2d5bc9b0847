def correct_leading_zero(digits: list[int]) -> list[int]:
    if digits[0] == 0:
        digits.pop(0)
        digits.append(0)
    return digits
