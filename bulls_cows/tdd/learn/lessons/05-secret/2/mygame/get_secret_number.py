import random


def get_secret_number(rng: random.Random | None = None) -> str:
    digits = random.sample(range(10), 4)
    return "".join(str(digit) for digit in digits)
