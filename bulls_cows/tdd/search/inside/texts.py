"""Learn how the tests' texts are made, to tell a text that we have scrambled from a likely one."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from bulls_cows.tdd.search.inside.scripts import list_leaves

UNKNOWN_WORD = "unknown"  # For a text that the code is not meant to know.
WORD_OF_PROSE = re.compile("[A-Z]?[a-z]{3,}")  # Neither a Roman numeral nor a card is one.
WORD = re.compile(r"[^\W_]+")
LONG_TEXT = 40
NO_SIGNS = {"", "a", "9"}  # In a pattern, these stand for an end, a word and a number.


class Texts:
    """The words of the texts that one parameter gets, and the neighbours of their signs."""

    def __init__(self, own: list[Any], constants: set[str], vocabulary: set[str]) -> None:
        """`own` are the tests' values. The `vocabulary` has the words of the whole project."""
        texts = set(_list_texts(own))
        self._known = texts | constants
        self._vocabulary = vocabulary | {UNKNOWN_WORD}
        self._patterns = list(map(_get_pattern, texts))
        self._pairs = {pair for pattern in self._patterns for pair in pairwise(pattern)}
        self._signs = {token for pair in self._pairs for token in pair} - NO_SIGNS
        prose = [text for text in texts if any(map(WORD_OF_PROSE.fullmatch, WORD.findall(text)))]
        self._is_prose = 3 * len(prose) > len(texts)

    def is_scrambled(self, value: Any) -> bool:
        """Where the tests give words, a text should have words, and ones that the project has."""
        if not self._is_prose:
            return False
        new = self._list_new(value)
        has_only_signs = any(text.strip() and not WORD.search(text) for text in new)
        has_a_new_word = not find_words(new) <= self._vocabulary
        is_spliced = any(len(text) > LONG_TEXT and self.is_a_new_sentence(text) for text in new)
        return has_only_signs or has_a_new_word or is_spliced or self.misplaces_a_sign(value)

    def is_a_new_sentence(self, value: Any) -> bool:
        """Return whether it is more than one of the tests' own with a word or a number changed."""
        sentences = (text for text in self._list_new(value) if text.strip() and not text.isalnum())
        patterns = map(_get_pattern, sentences)
        return self._is_prose and any(pattern not in self._patterns for pattern in patterns)

    def misplaces_a_sign(self, value: Any) -> bool:
        """If the tests' commas all stand between numbers, then "1,,2" does."""
        pairs = {pair for text in self._list_new(value) for pair in pairwise(_get_pattern(text))}
        return any(
            self._signs.intersection(pair) and set(pair) <= self._signs | NO_SIGNS
            for pair in pairs - self._pairs
        )

    def _list_new(self, value: Any) -> list[str]:
        return [text for text in _list_texts(value) if text not in self._known]


def find_words(value: Any) -> set[str]:
    """Return them in lower case."""
    words = (word for text in _list_texts(value) for word in WORD.findall(text))
    return {word.lower() for word in words if not word.isdigit()}


def _list_texts(value: Any) -> Iterable[str]:
    return (leaf for leaf in list_leaves(value) if type(leaf) is str)


def _get_pattern(text: str) -> list[str]:
    """That of "add 1,2" is its start, a word, a number, a comma, a number and its end."""
    tokens = re.findall(rf"{WORD.pattern}|[^ ]|^ | $", text)
    kinds = ["9" if token.isdigit() else "a" if token.isalnum() else token for token in tokens]
    return ["", *kinds, ""]
