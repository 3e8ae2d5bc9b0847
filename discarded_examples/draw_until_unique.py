"""Discarded: draw whole numbers until one has four different digits.

It is often called wasteful, but it is fair and it is fast: half of all draws succeed. Run this
file to time it beside the kept generator, which is the slower of the two.

It lost for two other reasons. A test cannot say how many draws it will take. And it does not
stretch to other rules: with ten different digits only 1 draw in 2,756 succeeds.
"""

from functools import partial
from random import Random
from timeit import repeat

from bulls_cows.get_secret_number import get_secret_number


def draw_until_unique(rng: Random) -> str:
    while True:
        number = str(rng.randint(1000, 9999))
        if len(set(number)) == 4:
            return number


def count_successes() -> tuple[int, int]:
    """Return how many draws succeed, and how many draws there are."""
    draws = range(1000, 10_000)
    return sum(len(set(str(number))) == 4 for number in draws), len(draws)


def main(repeats: int = 20_000) -> None:
    successes, draws = count_successes()
    print(f"{successes:,} of {draws:,} draws succeed ({successes / draws:.1%}).")
    for generator in (draw_until_unique, get_secret_number):
        seconds = min(repeat(partial(generator, rng=Random(1)), number=repeats))
        print(f"{generator.__name__}: {seconds / repeats * 1e6:.1f} microseconds a secret")


if __name__ == "__main__":
    main()
