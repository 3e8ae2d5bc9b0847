"""The lesson leaves open what becomes of two separators in a row between digits, and whether a tab,
or another script's comma or digit, counts as one of ours.
"""

import random
import re
import string
from itertools import permutations, product

from expect import expect, expect_no_memory
from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count
from mygame.normalize_guess import normalize_guess

DIGITS = [
    *("".join(digits) for length in (1, 2, 3) for digits in product("0123456789", repeat=length)),
    *(f"{number:04}" for number in range(0, 10_000, 7)),
    *(("0123456789" * 10)[:length] for length in range(5, 101)),
]
GAPS = ("", " ", ",", "-")
OTHERS = [char for char in string.ascii_letters + string.punctuation + "’…¿€éЖ" if char not in GAPS]


def disguise(digits, gaps):
    return "".join(digit + gap for digit, gap in zip(digits, (*gaps, ""), strict=True))


def test_no_memory():
    """The same input gives the same answer, whatever calls came before."""
    expect_no_memory(normalize_guess, ("1234",), ("12 34",), (" help ",))


def test_plain_digits():
    """Plain digits are left alone."""
    for digits in DIGITS:
        expect(normalize_guess, digits, gives=digits)


def test_separators():
    """A space, comma or hyphen between two digits is dropped, and the digits stay."""
    for digits in ("70", "00", "075", "777", "7508", "96431"):
        for gaps in product(GAPS, repeat=len(digits) - 1):
            expect(normalize_guess, disguise(digits, gaps), gives=digits)
    rng = random.Random(1)
    for length in range(2, 60):
        digits = "".join(rng.choices(string.digits, k=length))
        expect(normalize_guess, disguise(digits, rng.choices(GAPS, k=length - 1)), gives=digits)


def test_white_space():
    """White space around a guess is dropped."""
    paddings = ["", " ", "\t", "\n", "\r\n", " \t ", "\n ", " \n\t" * 4]
    for typed, digits in (("7508", "7508"), ("0 7-5,8", "0758"), ("", "")):
        for before, after in product(paddings, paddings):
            expect(normalize_guess, before + typed + after, gives=digits)


def test_separators_elsewhere():
    """A separator stays unless it has a digit on each side."""
    for text in ("-7", "7-", ",7", "7,", "-", ",", "-750", "a b", "a-7", "7-a", "a  b", "--7"):
        expect(normalize_guess, text, gives=text)


def test_other_characters():
    """What is neither white space nor a separator stays as it is."""
    for shape, char in product(("{}", "7{}", "{}7", "7{}5"), OTHERS):
        expect(normalize_guess, shape.format(char), gives=shape.format(char))


def test_mixtures():
    """In any text, white space around it and a separator between digits go, and all else stays."""
    rng = random.Random(2)
    texts = ["".join(chars) for length in (2, 3, 4) for chars in product("7a ,-", repeat=length)]
    texts += ["".join(rng.choices("01789aQ. ,-", k=5 + number // 50)) for number in range(1000)]
    for text in texts:
        if not re.search(r"\d[ ,-]{2,}\d", text):
            expect(normalize_guess, text, gives=re.sub(r"(?<=\d)[ ,-](?=\d)", "", text.strip()))


def test_counting():
    """Any digit can be a bull, and any digit can be a cow."""
    for digits in list(permutations("0123456789", 4))[504::13]:
        code = "".join(digits)
        expect(get_bulls_count, code, code, gives=4)
        expect(get_cows_count, code, code[::-1], gives=4)
