"""A cow can belong on either side of where it stands.
This version misses a cow that belongs further right.
Count the cows of "4567" against "1234".
"""


def get_cows_count(secret: str, guess: str) -> int:
    return sum(guess[place] in secret[:place] for place in range(4))
