"""Every digit in its place is a bull.
This version never counts more than one.
Count the bulls of "1256" against "1234".
"""


def get_bulls_count(secret: str, guess: str) -> int:
    for place in range(4):
        if secret[place] == guess[place]:
            return 1
    return 0
