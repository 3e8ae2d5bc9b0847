"""Find what is wrong with a guess."""

from bulls_cows.rules import DIGITS, Rules


def is_secret_number_valid(guess: str, rules: Rules = Rules()) -> list[str]:
    """Return the errors in a guess: an empty list means that it is valid.

    Beware of the name: the answer is truthy for an *invalid* guess.

    >>> is_secret_number_valid("12x")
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
