DIGITS = "0123456789"


def find_errors(guess: str) -> list[str]:
    if not guess.strip():
        return ["required"]
    errors = []
    if any(char not in DIGITS for char in guess):
        errors.append("number")
    if len(guess) != 4:
        errors.append("size")
    elif len(set(guess)) < 4:
        errors.append("unique")
    return errors


is_secret_number_valid = find_errors  # The tutorial's name for it.
