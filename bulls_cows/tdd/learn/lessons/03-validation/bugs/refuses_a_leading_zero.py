"""A guess may start with 0, though a secret may not.
This version turns the guess into a number, which loses the 0.
Try "0123". It has no errors.
"""

from mygame.is_secret_number_valid import is_secret_number_valid as correct


def is_secret_number_valid(guess: str) -> list[str]:
    return correct(str(int(guess)) if guess.isdecimal() else guess)
