"""A bull counts even when an earlier digit is wrong.
This version stops looking at the first wrong digit.
Count the bulls of "5236" against "1234".
"""


def get_bulls_count(secret: str, guess: str) -> int:
    count = 0
    while count < 4 and secret[count] == guess[count]:
        count += 1
    return count
