"""A bull can be in any of the four places.
This version never finds a bull in the last place.
Count the bulls of "5674" against "1234".
"""


def get_bulls_count(secret: str, guess: str) -> int:
    return sum(secret[place] == guess[place] for place in range(3))
