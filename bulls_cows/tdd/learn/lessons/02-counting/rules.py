import random
import re
from itertools import permutations, product
from pathlib import Path

from expect import expect, expect_no_memory
from mygame import get_bulls_and_cows_count as module

CODES = ["".join(code) for code in permutations("0123456789", 4)]
SECRETS = [code for code in CODES if code[0] != "0"]


def get_orders(code):
    return map("".join, permutations(code))


def get_pairs():
    """Every guess and every secret turns up, as does any pair that the code names itself."""
    rng = random.Random(1)
    source = Path(module.__file__).read_text("latin-1")
    named = sorted(set(re.findall(r"\d{4}", source)) & set(CODES))[:50]
    return [
        *(("1234", guess) for guess in CODES),
        *((secret, rng.choice(CODES)) for secret in SECRETS),
        *((secret, guess) for secret in SECRETS[::47] for guess in get_orders(secret)),
        *((secret, guess) for secret, guess in product(named, named) if secret[0] != "0"),
    ]


PAIRS = get_pairs()


def test_no_memory():
    """The same input gives the same answer, whatever calls came before."""
    for count in (module.get_bulls_count, module.get_cows_count):
        expect_no_memory(count, ("1234", "1243"), ("1234", "5678"), ("5678", "5687"))


def test_bulls():
    """A bull is a right digit in the right place."""
    for secret, guess in PAIRS:
        bulls = sum(map(str.__eq__, secret, guess))
        expect(module.get_bulls_count, secret, guess, gives=bulls)


def test_cows():
    """A cow is a right digit in another place."""
    for secret, guess in PAIRS:
        cows = len(set(secret) & set(guess)) - sum(map(str.__eq__, secret, guess))
        expect(module.get_cows_count, secret, guess, gives=cows)
