"""Vary the values of a call, as a tester would: neighbours, constants, shorter and longer."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, islice, permutations
from typing import Any

from bulls_cows.mutation.inside.calls import Call

MOST_CONSTANTS = 30
MOST_WORDS = 60
MOST_PLACES = 6  # In a text or a list: the first three and the last three.
LARGEST = 10**13


class Varier:
    def __init__(self, tree: ast.Module, calls: Iterable[Call]) -> None:
        """It draws on the code's own constants, and on the values that the tests use."""
        constants = list(_list_constants(tree))
        used = [leaf for call in calls for leaf in list_leaves(call.values)]
        self._numbers = _pick(constants, (int, float))
        self._texts = [text for text in _pick(constants, (str,)) if len(text) < 40]
        words = (text for text in constants if isinstance(text, str) and text.isalpha())
        self._words = list(dict.fromkeys(word for word in words if len(word) > 2))[:MOST_WORDS]
        self._used_numbers = _pick(used, (int, float))[:MOST_PLACES]
        self._used_texts = _pick(used, (str,))[:MOST_PLACES]
        self._pieces = [*(text for text in self._texts if len(text) <= 4), *" a1A,"]
        self._letters = list(dict.fromkeys("".join(self._texts)))[:MOST_CONSTANTS]

    def vary_call(self, call: Call) -> Iterator[Call]:
        for values in self._vary_in_place(call.values, range(len(call.values))):
            yield replace(call, values=tuple(values))

    def vary(self, value: Any) -> Iterator[Any]:
        """A value keeps its type, so that the call stays one that the code is meant for."""
        match value:
            case None:
                yield from [*self._used_numbers[:1], *self._used_texts[:1]]
            case bool():
                yield not value
            case int() | float():
                numbers = self._vary_number(value)
                yield from (type(value)(round(n, 9)) for n in numbers if abs(n) < LARGEST)
            case str():
                yield from self._vary_text(value)
            case bytes():
                yield from _vary_length(value)
            case list() | tuple():
                yield from map(type(value), self._vary_items(list(value)))
            case set():
                yield from map(set, self._vary_items(sorted(value, key=repr)))
            case dict():
                yield from self._vary_dictionary(value)

    def _vary_number(self, number: float) -> Iterator[float]:
        yield from (number - 1, number + 1, 0, 1, 2, 3, number - 2, number + 2, -1, -number)
        yield from (number * 2, number / 2, number * 10, number / 10, number + 0.5, 0.5)
        yield from self._used_numbers
        for constant in self._numbers:
            yield from (constant, constant - 1, constant + 1, constant * 2, number + constant)
            yield from (number * constant, constant + 0.5)
        yield from (one * other for one, other in combinations(self._numbers[:MOST_PLACES], 2))

    def _vary_text(self, text: str) -> Iterator[str]:
        yield from _vary_length(text)
        yield from (text.lower(), text.upper(), text.title(), *self._texts, *self._used_texts)
        yield from (text + other for other in self._used_texts)
        yield from ((text * 200)[:length] for length in self._get_lengths())
        yield from map(" ".join, _vary_length(text.split(" ")))
        for word in self._words:
            yield from (word, f"{text} {word}", f"{word} {text}") if " " in text else [word]
        yield from (text + letter for letter in self._letters)
        for piece in self._pieces:
            yield from (text + piece, piece + text, text[:1] + piece + text[1:])
        for place in _get_places(text):
            letters = [*_get_neighbours(text[place]), *self._pieces[-MOST_PLACES * 2 :]]
            yield from (text[:place] + letter + text[place + 1 :] for letter in letters)

    def _vary_items(self, items: list[Any]) -> Iterator[list[Any]]:
        yield from _vary_length(items)
        yield from ((items * 40)[:length] for length in self._get_lengths() if length <= 40)
        yield from self._vary_in_place(items, _get_places(items))
        more = self.vary(items[-1]) if items else [*self._used_numbers, *self._used_texts, 1]
        yield from ([*items, item] for item in islice(more, MOST_PLACES * 2))

    def _vary_dictionary(self, table: dict[Any, Any]) -> Iterator[dict[Any, Any]]:
        pairs = list(table.items())
        yield from map(dict, _vary_length(pairs))
        for place in _get_places(pairs):
            key, value = pairs[place]
            yield from (table | {key: other} for other in self.vary(value))
            yield from (table | {other: value} for other in islice(self.vary(key), MOST_CONSTANTS))

    def _vary_in_place(self, items: Iterable[Any], places: Iterable[int]) -> Iterator[list[Any]]:
        """Change one item. It may also become equal to another, or trade places with it."""
        items = list(items)
        places = list(places)
        for place in places:
            for other in self.vary(items[place]):
                yield [*items[:place], other, *items[place + 1 :]]
        for one, other in permutations(places[:MOST_PLACES], 2):
            if type(items[one]) is type(items[other]):
                changed = [*items[:one], items[other], *items[one + 1 :]]
                yield changed
                yield [*changed[:other], items[one], *changed[other + 1 :]]

    def _get_lengths(self) -> list[int]:
        lengths = [int(n) + step for n in self._numbers if 1 < n < 200 for step in (-1, 0, 1)]
        return list(dict.fromkeys(lengths))


def list_leaves(value: Any) -> Iterator[Any]:
    """Yield what a value is made of. An empty list is a leaf too."""
    if value and isinstance(value, list | tuple | set | dict):
        for item in value.items() if isinstance(value, dict) else value:
            yield from list_leaves(item)
    else:
        yield value


def _vary_length(items: Any) -> Iterator[Any]:
    half = len(items) // 2
    yield from (items[:1], items[:2], items[:half], items[half:], items[-1:], items[:0])
    for place in _get_places(items):
        yield items[:place] + items[place + 1 :]
        yield items[: place + 1] + items[place:]
    yield from (items[::-1], items[1:] + items[:1], items * 2)


def _get_places(items: Any) -> list[int]:
    places = list(range(len(items)))
    return list(dict.fromkeys(places[: MOST_PLACES // 2] + places[-MOST_PLACES // 2 :]))


def _get_neighbours(letter: str) -> list[str]:
    if letter.isdigit():
        return list("0123456789")
    if not (letter.isascii() and letter.isalpha()):
        return []
    near = [chr(ord(letter) + step) for step in (-1, 1)]
    ends = "AZ" if letter.isupper() else "az"
    return [letter.swapcase(), *filter(str.isalpha, near), *ends]


def _list_constants(node: ast.AST) -> Iterator[object]:
    """Docstrings and the words of errors say nothing about inputs."""
    match node:
        case ast.Raise() | ast.Expr(ast.Constant()) | ast.Constant("__main__"):
            pass
        case ast.Constant(value):
            yield value
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _list_constants(child)


def _pick(values: list[Any], kinds: tuple[type, ...]) -> list[Any]:
    fitting = (value for value in values if type(value) in kinds)
    usable = (value for value in fitting if isinstance(value, str) or abs(value) < LARGEST)
    return list(dict.fromkeys(usable))[:MOST_CONSTANTS]
