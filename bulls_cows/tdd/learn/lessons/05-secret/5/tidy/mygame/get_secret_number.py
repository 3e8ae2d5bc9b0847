import random

from mygame.correct_leading_zero import correct_leading_zero


def get_secret_number(rng: random.Random | None = None) -> str:
    rng = rng or random.Random()
    last = rng.randint(1, 9)
    others = [digit for digit in range(10) if digit != last]
    digits = rng.sample(others, 3) + [last]
    return "".join(str(digit) for digit in correct_leading_zero(digits))
