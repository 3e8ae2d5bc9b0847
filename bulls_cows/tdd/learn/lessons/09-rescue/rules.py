"""What rules_before.py asks, but for the reported bug.

The report is about digits, so it is left open how a repeated letter of the secret counts.
"""

import random
import string
from itertools import permutations, product

from expect import expect, expect_no_memory
from mygame.scorer import get_score

WRONG_LENGTH = ValueError("The guess must be as long as the secret.")
STRAYS = string.ascii_letters + string.punctuation + "’–…éж²٧７"
SPACES = [" ", "\t", "\n", "\r\n", "   ", "\N{NO-BREAK SPACE}"]


def get_right_score(secret, guess):
    bulls = sum(map(str.__eq__, secret, guess))
    cows = sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess)) - bulls
    words = [f"{n} {noun}{'s' * (n > 1)}" for n, noun in ((bulls, "bull"), (cows, "cow")) if n]
    return "You win!" if guess == secret else " and ".join(words) or "nothing"


def get_random_pairs():
    """Yield secrets and guesses of the same length, shortest first."""
    rng = random.Random(1)
    for length, _ in product(range(2, 30), range(15)):
        secret = rng.choices(string.digits, k=length)
        guess = [rng.choice([char, rng.choice("0123456789ab-")]) for char in secret]
        yield "".join(secret), "".join(guess)


def check(secret, guess):
    if len(guess.strip()) == len(secret):
        expect(get_score, secret, guess, gives=get_right_score(secret, guess.strip()))
    else:
        expect(get_score, secret, guess, raises=WRONG_LENGTH)


def test_no_memory():
    """The same input gives the same answer, whatever calls came before."""
    expect_no_memory(get_score, ("1234", "1243"), ("1234", "5678"), ("5678", "5687"))


def test_scores():
    """Without repeated digits, every score is as it was."""
    for secret in ("7", "0", "70", "07", "709", "7091"):
        for guess in permutations("0123479", len(secret)):
            check(secret, "".join(guess))
    rng = random.Random(2)
    for length, _ in product(range(11), range(20)):
        check(
            "".join(rng.sample(string.digits, length)), "".join(rng.sample(string.digits, length))
        )


def test_lengths():
    """A guess of another length raises the same ValueError as before, with the same message."""
    for length, other in permutations((1, 2, 3, 4, 5, 10, 0), 2):
        check("7091234568"[:length], "7091234568"[:other])


def test_other_characters():
    """Letters and signs are treated like any other character, as they were."""
    for shape, stray in product(("{}", "7{}", "{}7", "{}70"), STRAYS):
        check("70", shape.format(stray))
        check("07", shape.format(stray))
    for secret, guess in product(map("".join, permutations("7aAb", 2)), repeat=2):
        check(secret, guess)
    for length in range(3, 30):
        check(STRAYS[:length], STRAYS[:length][::-1])
        check(STRAYS[:length], STRAYS[: length - 1] + "7")


def test_spaces():
    """White space is dropped around the guess, and nowhere else, as it was."""
    for space, shape in product(SPACES, ("{}79", "79{}", "{0}70{0}", "7{}", "7{}0", "{}")):
        check("70", shape.format(space))
    for secret, guess in (("709", "7 9"), ("70 ", "70"), (" 70", " 70"), ("70 ", "709")):
        check(secret, guess)


def test_repeats():
    """Each digit of the secret counts just once, and as a bull if it can."""
    for length in (2, 3, 4):
        codes = list(map("".join, product("789", repeat=length)))
        # Which digit is which makes no difference, so the secrets may all start with the same.
        for secret, guess in product(codes[: len(codes) // 3], codes):
            check(secret, guess)
    for secret, guess in get_random_pairs():
        check(secret, guess)
