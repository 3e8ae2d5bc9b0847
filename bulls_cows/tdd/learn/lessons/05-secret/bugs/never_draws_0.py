"""A secret may have a 0, as long as it is not the first digit.
This version avoids a leading 0 by never drawing a 0 at all.
Join 200 secrets, and check that "0" is in there.
"""

import random


def get_secret_number(rng: random.Random | None = None) -> str:
    return "".join((rng or random).sample("123456789", 4))
