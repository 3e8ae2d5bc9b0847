"""Any digit can be a bull.
This version of get_bulls_count overlooks one of the ten.
Any code scores 4 bulls against itself. "1239" shows the bug.
"""


def get_bulls_count(secret: str, guess: str) -> int:
    return sum(str(n) in secret and secret.find(str(n)) == guess.find(str(n)) for n in range(9))
