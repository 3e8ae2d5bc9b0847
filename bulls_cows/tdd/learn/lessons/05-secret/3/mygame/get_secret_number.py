import random


def get_secret_number(rng: random.Random | None = None) -> str:
    rng = rng or random.Random()
    digits = rng.sample(range(10), 4)
    return "".join(str(digit) for digit in digits)
