"""Everything that is wrong with a guess is reported.
This version never returns more than one error.
Try "12x". It gives ["number", "size"].
"""

from mygame.is_secret_number_valid import is_secret_number_valid as correct


def is_secret_number_valid(guess: str) -> list[str]:
    return correct(guess)[:1]
