"""A secret never starts with 0.
One in ten of this version's secrets does.
Check the first digit of 1,000 secrets.
"""

import random


def get_secret_number(rng: random.Random | None = None) -> str:
    return "".join((rng or random).sample("0123456789", 4))
