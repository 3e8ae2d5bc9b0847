"""A blank guess has just one error.
This version also complains about its size.
Check the whole list for "".
"""

from mygame.is_secret_number_valid import is_secret_number_valid as correct


def is_secret_number_valid(guess: str) -> list[str]:
    return correct(guess) if guess.strip() else ["required", "size"]
