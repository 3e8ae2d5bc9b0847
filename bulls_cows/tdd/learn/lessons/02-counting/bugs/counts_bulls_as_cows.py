"""A bull is not also a cow.
This version counts every shared digit as a cow.
Count the cows of "1234" against "1234".
"""


def get_cows_count(secret: str, guess: str) -> int:
    return sum(digit in secret for digit in guess)
