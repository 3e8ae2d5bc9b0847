"""Only the digits 0 to 9 are allowed.
This version trusts int(), which accepts a sign.
Try "-123".
"""

from mygame.is_secret_number_valid import is_secret_number_valid as correct


def is_secret_number_valid(guess: str) -> list[str]:
    signed = guess.startswith(("-", "+")) and guess[1:].isdigit()
    return [error for error in correct(guess) if error != "number" or not signed]
