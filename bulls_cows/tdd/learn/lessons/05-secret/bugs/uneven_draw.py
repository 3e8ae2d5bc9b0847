"""Every secret is equally likely.
This version makes secrets that end in 0 twice as likely as the others.
Of 2,000 secrets, fewer than 300 should end in 0.
"""

import random

from mygame.correct_leading_zero import correct_leading_zero


def get_secret_number(rng: random.Random | None = None) -> str:
    return "".join(map(str, correct_leading_zero((rng or random).sample(range(10), 4))))
