def is_secret_number_valid(guess: str) -> list[str]:
    errors = []
    if len(guess) != 4:
        errors.append("size")
    return errors
