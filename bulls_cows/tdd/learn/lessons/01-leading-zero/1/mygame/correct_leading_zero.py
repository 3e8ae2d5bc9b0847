def correct_leading_zero(digits: list[int]) -> list[int]:
    return digits  # Not written yet.
