def correct_leading_zero(digits: list[int]) -> list[int]:
    if digits[0] == 0:
        return digits[1:] + [0]
    return list(digits)
