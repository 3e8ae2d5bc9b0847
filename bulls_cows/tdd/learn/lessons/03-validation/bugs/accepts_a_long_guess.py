"""A guess has exactly four digits.
This version checks only one side of that boundary.
Try "12345".
"""

from mygame.is_secret_number_valid import is_secret_number_valid as correct


def is_secret_number_valid(guess: str) -> list[str]:
    return [error for error in correct(guess) if error != "size" or len(guess) < 4]
