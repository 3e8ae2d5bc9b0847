import random

from mygame.get_secret_number import get_secret_number


def test_the_same_seed_gives_the_same_secret():
    first = get_secret_number(rng=random.Random(7))
    second = get_secret_number(rng=random.Random(7))
    assert first == second
