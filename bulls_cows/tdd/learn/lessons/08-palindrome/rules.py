"""The lesson leaves open how letters beyond a to z count, and a text with no letter or digit.

No text here is so long that a recursive solution would reach Python's limit.
"""

import random
import string
import unicodedata
from itertools import product

from expect import expect, expect_no_memory
from mygame.is_palindrome import is_palindrome

KEYBOARD_MARKS = " " + string.punctuation
PHONE_MARKS = "’‘“”–—…¿¡«»、。\N{NO-BREAK SPACE}\t\n"
ALL_MARKS = [char for char in map(chr, range(0x3100)) if unicodedata.category(char)[0] in "PZ"]


def get_texts(alphabet, longest):
    for length in range(1, longest + 1):
        yield from map("".join, product(alphabet, repeat=length))


def get_long_texts(alphabet):
    """Yield palindromes, shortest first, and near misses that differ from them in one place."""
    rng = random.Random(1)
    for length in range(3, 41):
        half = "".join(rng.choices(alphabet, k=length))
        text = half + half[::-1][length % 2 :]
        yield text
        for place in (rng.randrange(len(text)), length - 2, length - 1):
            yield text[:place] + rng.choice(alphabet) + text[place + 1 :]


def test_no_memory():
    """The same input gives the same answer, whatever calls came before."""
    expect_no_memory(is_palindrome, ("aba",), ("ab",), ("c",), ("cd",))


def test_letters():
    """A palindrome reads the same backwards, and other text does not."""
    letters = string.ascii_lowercase
    for text in [*get_texts("abc", 7), *get_texts(letters, 2), *get_long_texts(letters)]:
        expect(is_palindrome, text, gives=text == text[::-1])


def test_case():
    """Case is ignored."""
    for text in [*get_texts(string.ascii_letters, 2), *get_texts("aAzZ", 5)]:
        expect(is_palindrome, text, gives=text.lower() == text.lower()[::-1])


def test_digits():
    """Digits count, as letters do."""
    digits = string.digits
    for text in [*get_texts(digits + "a", 2), *get_texts("09a", 5), *get_long_texts(digits)]:
        expect(is_palindrome, text, gives=text == text[::-1])


def test_marks():
    """Spaces and punctuation are ignored, of whatever kind."""
    for marks in (KEYBOARD_MARKS, PHONE_MARKS):
        for letters in get_texts("ab", 3):
            for place, mark in product(range(len(letters) + 1), marks):
                for gap in (mark, mark + " ", mark * 3):
                    text = letters[:place] + gap + letters[place:]
                    expect(is_palindrome, text, gives=letters == letters[::-1])
    for mark in ALL_MARKS:
        expect(is_palindrome, "a" + mark, gives=True)


def test_sentences():
    """In any text, only the letters and digits count, in either case."""
    rng = random.Random(2)
    for text in [*get_texts("a1", 4), *get_long_texts("abz019")]:
        sentence = ""
        for char in text:
            sentence += rng.choice([char, char.upper()])
            sentence += rng.choice(["", "", " ", rng.choice(KEYBOARD_MARKS + PHONE_MARKS)])
        expect(is_palindrome, sentence, gives=text == text[::-1])


def test_other_letters():
    """A text with an accent or a foreign letter in it gets its answer too."""
    for letter in "éßж中":  # Alone in the middle, it makes no difference whether it counts.
        expect(is_palindrome, f"a{letter}a", gives=True)
        expect(is_palindrome, f"a{letter}b", gives=False)
