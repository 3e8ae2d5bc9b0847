def correct_leading_zero(digits: list[int]) -> list[int]:
    copy = list(digits)
    if copy[0] == 0:
        copy.pop(0)
        copy.append(0)
    return copy
