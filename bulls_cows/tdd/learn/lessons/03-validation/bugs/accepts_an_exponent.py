"""Only the digits 0 to 9 are allowed.
This version trusts float(), which accepts an e between digits.
Try "1e23".
"""

from mygame.is_secret_number_valid import is_secret_number_valid as correct


def is_secret_number_valid(guess: str) -> list[str]:
    before, _, after = guess.partition("e")
    exponent = before.isdigit() and after.isdigit()
    return [error for error in correct(guess) if error != "number" or not exponent]
