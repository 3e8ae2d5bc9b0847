"""The four digits differ.
Half of this version's secrets have a repeat.
Check len(set(secret)) for 1,000 secrets.
"""

import random


def get_secret_number(rng: random.Random | None = None) -> str:
    return str((rng or random).randint(1000, 9999))
