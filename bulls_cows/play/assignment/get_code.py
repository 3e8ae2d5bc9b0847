"""The assignment, part one: choose the code."""

from random import Random

from bulls_cows.get_secret_number import get_secret_number
from bulls_cows.rules import Rules

RULES = Rules(length=3, leading_zero=True)
TABLE = ("458", "751", "648", "349", "029", "824", "697", "145", "632", "581")


def get_code(rng: Random, *, from_table: bool) -> str:
    """Return three different digits: any of the 720, or one of the table's ten."""
    if from_table:
        return TABLE[int(rng.random() * len(TABLE))]
    return get_secret_number(RULES, rng=rng)
