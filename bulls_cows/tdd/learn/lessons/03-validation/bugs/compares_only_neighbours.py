"""No digit may appear twice, anywhere.
This version sees a repeat only when the twins stand side by side.
Try "1231".
"""

from mygame.is_secret_number_valid import is_secret_number_valid as correct


def is_secret_number_valid(guess: str) -> list[str]:
    side_by_side = any(char * 2 in guess for char in guess)
    return [error for error in correct(guess) if error != "unique" or side_by_side]
