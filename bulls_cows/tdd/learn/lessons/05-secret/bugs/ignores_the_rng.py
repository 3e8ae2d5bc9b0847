"""The rng that is passed in decides the secret.
This version makes its own.
Compare two calls, each with a new random.Random(7).
"""

import random

from mygame.get_secret_number import get_secret_number as correct


def get_secret_number(rng: random.Random | None = None) -> str:
    return correct()
