def correct_leading_zero(digits: list[int]) -> list[int]:
    result = list(digits)
    if result[0] == 0:
        result.append(result.pop(0))
    return result
