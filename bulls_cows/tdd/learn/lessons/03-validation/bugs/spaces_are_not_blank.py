"""A guess of nothing but spaces is blank.
This version knows only the empty string as blank.
Try "    ".
"""

from mygame.is_secret_number_valid import is_secret_number_valid as correct


def is_secret_number_valid(guess: str) -> list[str]:
    return ["number"] if guess.isspace() else correct(guess)
