"""Every digit can be in a secret.
This version never draws one of them.
Join 200 secrets, and check that "9" is in there.
"""

import random

from mygame.get_secret_number import get_secret_number as correct


def get_secret_number(rng: random.Random | None = None) -> str:
    while "9" in (secret := correct(rng)):
        pass
    return secret
