import random

from mygame.get_secret_number import get_secret_number


def test_every_digit_turns_up():
    rng = random.Random(1)
    secrets = [get_secret_number(rng=rng) for _ in range(200)]
    assert set("".join(secrets)) == set("0123456789")
