"""Without an rng, each game gets a new secret.
When it is given no rng, this version always makes one with the same seed.
Call it 100 times with no argument, and count the different secrets.
"""

import random

from mygame.get_secret_number import get_secret_number as correct


def get_secret_number(rng: random.Random | None = None) -> str:
    return correct(rng or random.Random(1))
