import random

from mygame.get_secret_number import get_secret_number


def test_secrets_do_not_end_in_zero_too_often():
    rng = random.Random(1)
    secrets = [get_secret_number(rng=rng) for _ in range(2000)]
    ending_in_zero = sum(secret.endswith("0") for secret in secrets)
    assert ending_in_zero < 300
