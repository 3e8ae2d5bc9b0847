"""Find what is wrong with a guess."""

from bulls_cows.rules import DIGITS, Rules


def find_errors(guess: str, rules: Rules = Rules()) -> list[str]:
    """Return the errors in a guess: an empty list means that it is valid.

    >>> find_errors("12x")
    ['number', 'size']
    """
    if not guess.strip():
        return ["required"]
    errors = []
    if any(char not in DIGITS for char in guess):
        errors.append("number")
    if len(guess) != rules.length:
        errors.append("size")
    elif len(set(guess)) < len(guess) and not rules.repeats:
        errors.append("unique")
    if any(char in DIGITS and char not in rules.digits for char in guess):
        errors.append("range")
    return errors


is_secret_number_valid = find_errors  # The tutorial's name for it.
