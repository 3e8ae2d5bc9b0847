"""Any digit can be a cow.
This version of get_cows_count takes one of the ten for False.
Any code scores 4 cows against itself backwards. "1230" shows the bug.
"""


def get_cows_count(secret: str, guess: str) -> int:
    return sum(
        1
        for place, digit in enumerate(guess)
        if int(digit) and digit in secret and digit != secret[place]
    )
