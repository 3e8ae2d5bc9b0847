"""A cow can stand in any of the four places.
This version misses a cow in the last place of the guess.
Count the cows of "5671" against "1234".
"""


def get_cows_count(secret: str, guess: str) -> int:
    return sum(guess[place] in secret and guess[place] != secret[place] for place in range(3))
