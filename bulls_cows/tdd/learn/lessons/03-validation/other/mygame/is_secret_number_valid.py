import re


def find_errors(guess: str) -> list[str]:
    if re.fullmatch(r"\s*", guess):
        return ["required"]
    faults = {
        "number": not re.fullmatch("[0-9]+", guess),
        "size": len(guess) != 4,
        "unique": len(guess) == 4 and any(guess.count(char) > 1 for char in guess),
    }
    return [error for error in faults if faults[error]]


is_secret_number_valid = find_errors
