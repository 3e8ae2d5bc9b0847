"""The check of fairness refuses a fair generator with a chance below 3 in 10,000,000.

It looks at the share of each secret, and of each group of secrets below: 5,112 shares in all. By
Chernoff's bound, a fair generator makes one of them SURPRISE too high, or as much too low, with a
chance of at most e**-SURPRISE. The draws end at one of 8 sizes, and without an rng at one of 3.
So the chance is at most 5,112 * 2 * 11 * e**-27. The last test adds 4,536**-4 to that.
"""

import random
from collections import Counter
from functools import cache
from importlib import reload
from itertools import combinations, permutations
from math import log
from time import process_time

from mygame import get_secret_number as module
from mygame.get_secret_number import get_secret_number

SECRETS = {"".join(code) for code in permutations("0123456789", 4) if code[0] != "0"}
PLACES = ["first", "second", "third", "last"]
SURPRISE = 27
SIZES = [1000 * 2**n for n in range(8)]  # The last is enough to miss one secret that never comes.
PATIENCE = 2  # In seconds. A slow generator gets fewer draws, which only makes the check milder.


def test_shape():
    """A secret is a string of four different digits, and never starts with 0."""
    rng = random.Random(1)
    for _ in range(200):
        require_secret(get_secret_number())
        require_secret(get_secret_number(rng=rng))


def test_seed():
    """The same seed gives the same secret."""
    for seed in range(100):
        first = get_secret_number(rng=random.Random(seed))
        second = get_secret_number(rng=random.Random(seed))
        if first != second:
            raise AssertionError(f"rng=random.Random({seed}) gave {first!r}, and then {second!r}")


def test_shape_of_rare_secrets():
    """Every secret is a string of four different digits, and never starts with 0."""
    for secret in draw_with_an_rng() + draw_without_an_rng():
        require_secret(secret)


def test_fairness():
    """Every secret is equally likely."""
    require_fair(draw_with_an_rng())


def test_fairness_without_an_rng():
    """Every secret is equally likely, also when no rng is given."""
    require_fair(draw_without_an_rng())


def test_a_new_start():
    """Secrets vary, also from one start of the program to the next."""
    first_secrets = {reload(module).get_secret_number() for _ in range(5)}
    if len(first_secrets) == 1:
        raise AssertionError(f"Loaded 5 times, the file always drew {first_secrets.pop()!r} first.")


@cache
def draw_with_an_rng():
    rng = random.Random(2)
    return draw_many(lambda: get_secret_number(rng=rng), SIZES)


@cache
def draw_without_an_rng():
    return draw_many(get_secret_number, SIZES[:3])


def draw_many(draw, sizes):
    drawn = Counter()
    start = process_time()
    for size in sizes:
        drawn.update(draw() for _ in range(size - drawn.total()))
        if process_time() - start > PATIENCE:
            break
    return drawn


def require_secret(secret):
    if not isinstance(secret, str) or secret not in SECRETS:
        raise AssertionError(f"get_secret_number gave {secret!r}")


def get_groups(secret):
    """Return the groups that a secret is in. Each is its kind's rank, and its description."""
    places = list(zip(secret, PLACES, strict=True))
    ranks = "".join(str(sorted(secret).index(digit) + 1) for digit in secret)
    return [
        *((1, f"with {digit} as the {place} digit") for digit, place in places),
        (2, f"whose digits rise and fall as in {ranks}"),
        *((3, f"with {a} {p} and {b} {q}") for (a, p), (b, q) in combinations(places, 2)),
        (4, f"equal to {secret}"),
    ]


def require_fair(drawn):
    sizes = Counter()
    counts = Counter()
    for secret in sorted(SECRETS):
        for group in get_groups(secret):
            sizes[group] += 1
            counts[group] += drawn[secret]
    total = drawn.total()
    fair = {group: sizes[group] / len(SECRETS) for group in sizes}
    surprise = {group: total * get_distance(counts[group] / total, fair[group]) for group in sizes}
    if odd := [group for group in sizes if surprise[group] > SURPRISE]:
        simplest = min(rank for rank, _ in odd)
        odd = [group for group in odd if group[:1] == (simplest,)]
        frequent = [group for group in odd if counts[group] > fair[group] * total]
        group = max(frequent or odd, key=surprise.get)
        _, description = group
        raise AssertionError(
            f"Secrets {description} are too {'frequent' if frequent else 'rare'}.\n"
            f"They came {counts[group]:,} times in {total:,} draws; "
            f"about {fair[group] * total:,.0f} would be fair."
        )


def get_distance(seen, fair):
    """Return the Kullback-Leibler divergence of one share from another."""
    return sum(a * log(a / b) for a, b in ((seen, fair), (1 - seen, 1 - fair)) if a)
