"""A bull has to be in the right place.
This version counts every shared digit as a bull.
Count the bulls of "4321" against "1234".
"""


def get_bulls_count(secret: str, guess: str) -> int:
    return sum(digit in secret for digit in guess)
