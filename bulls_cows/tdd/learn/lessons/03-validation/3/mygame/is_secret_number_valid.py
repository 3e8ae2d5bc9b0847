def is_secret_number_valid(guess: str) -> list[str]:
    errors = []
    found = False
    for char in guess:
        if char not in "0123456789":
            found = True
    if found:
        errors.append("number")
    if len(guess) != 4:
        errors.append("size")
    return errors
