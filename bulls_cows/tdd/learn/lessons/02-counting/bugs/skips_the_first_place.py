"""A bull can be in any of the four places.
This version never finds a bull in the first place.
Count the bulls of "1567" against "1234".
"""


def get_bulls_count(secret: str, guess: str) -> int:
    return sum(secret[place] == guess[place] for place in range(1, 4))
