import random

from mygame.get_secret_number import get_secret_number


def test_a_secret_never_starts_with_zero():
    rng = random.Random(1)
    for _ in range(1000):
        secret = get_secret_number(rng=rng)
        assert secret[0] != "0"
