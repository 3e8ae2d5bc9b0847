"""The lesson leaves open whether a tab is blank, and whether a repeated letter is an error."""

import random
import string
from itertools import product

from expect import expect, expect_no_memory
from mygame.is_secret_number_valid import is_secret_number_valid

# Each of these has fooled int(), float(), isdigit() or a regular expression.
LOOK_ALIKES = ["¹²³⁴", "١٢٣٤", "１２３４", "①②③④", "½123", "1_23", "0x1F", "123\n", "-inf", "True"]
STRAYS = string.ascii_letters + string.punctuation + " \t\n\N{NO-BREAK SPACE}’–−…、éж²٣７"


def get_digits(length):
    return ["".join(digits) for digits in product("0123456789", repeat=length)]


def add_a_stray(*guesses):
    return [
        digits[:place] + stray + digits[place:]
        for digits in guesses
        for place in range(len(digits) + 1)
        for stray in STRAYS
    ]


def test_no_memory():
    """The same input gives the same answer, whatever calls came before."""
    expect_no_memory(is_secret_number_valid, ("1234",), ("123",), ("12x4",), ("1123",), ("",))


def test_blank():
    """A blank guess gives only the error 'required'."""
    for length in range(30):
        expect(is_secret_number_valid, " " * length, gives=["required"])


def test_size():
    """Digits of the wrong length give only the error 'size'."""
    shorter = get_digits(1) + get_digits(2) + get_digits(3)
    longer = [f"{number:05}" for number in range(0, 100_000, 37)]
    longest = [("1234567890" * 10)[:length] for length in range(5, 101)]
    for guess in shorter + longer + longest:
        expect(is_secret_number_valid, guess, gives=["size"])


def test_four_digits():
    """Four digits give 'unique' if one is repeated, and otherwise no error."""
    for guess in get_digits(4):
        expect(is_secret_number_valid, guess, gives=[] if len(set(guess)) == 4 else ["unique"])


def test_number():
    """Four different characters give just 'number' if one is not 0 to 9, whatever isdigit says."""
    rng = random.Random(1)
    several = ["".join(rng.sample(STRAYS + "0123", 4)) for _ in range(500)]
    for guess in filter(str.strip, LOOK_ALIKES + add_a_stray("750") + several):
        expect(is_secret_number_valid, guess, gives=["number"])


def test_two_errors():
    """A guess gets each of its errors once, in the order 'number', 'size', 'unique'."""
    rng = random.Random(2)
    longer = ["".join(rng.choices(STRAYS, k=length)) for length in range(5, 60)]
    mixed = add_a_stray("", "7", "75", "770", "707", "7508", "7750", "750896") + longer
    for guess in sorted(filter(str.strip, mixed), key=len):
        second = "unique" if len(guess) == 4 else "size"
        expect(is_secret_number_valid, guess, gives=["number", second])
