"""Say what a value is, in facts that a plain test could assert."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from bulls_cows.tdd.running.inside.outlines import (
    CONTAINERS,
    get_attributes,
    get_content,
    is_a_mock,
)
from bulls_cows.tdd.search.inside.naming import Namer, UnwritableError
from bulls_cows.tdd.search.inside.scripts import NUMBERS, SCALARS, Name, Variable, get_items, write

DEEPEST = 4
MOST_ITEMS = 12
LONGEST_ITERATOR = 100
LONGEST_FACT = 1500
NEVER_SHOWN = 100  # A penalty: such a fact is never shown. It only tells that two states differ.


@dataclass(frozen=True)
class Observation:
    """The value of one fact about a script."""

    source: str  # Of the value.
    key: str  # It is the same for values that a test would take as equal.
    penalty: float = 0  # How far it is from what the user's own tests look at.


SOMETHING = Observation("not None", "not None", NEVER_SHOWN)  # A value that cannot be written.


class Observer:
    """Turns a value into facts, such as `len(v0.items)` is 2, by looking into it."""

    def __init__(self, namer: Namer, words: set[str]) -> None:
        """`words` are the names that the tests use."""
        self.variables: dict[int, int] = {}  # The number of each object that has one, by its id.
        self._namer = namer
        self._words = words

    def observe(
        self, expression: str, value: Any, depth: int = DEEPEST, penalty: int = 0
    ) -> Iterator[tuple[str, Observation]]:
        """Yield each fact with its expression. None of the user's code runs."""
        if depth < DEEPEST or id(value) not in self.variables:
            with suppress(UnwritableError):
                plain = self._make_plain(value, DEEPEST)
                source = write(plain)
                is_too_long = len(source) > LONGEST_FACT or " at 0x" in source
                key = source if plain is True or plain is False else get_key(plain)
                yield expression, Observation(source, key, NEVER_SHOWN if is_too_long else penalty)
                return
        yield expression, SOMETHING
        if depth and not is_foreign(type(value)):
            for inner, part, more in self._list_parts(expression, value):
                yield from self.observe(inner, part, depth - 1, max(penalty, more))

    def _make_plain(self, value: Any, depth: int) -> Any:
        kind = type(value)
        if kind in SCALARS:
            return value
        if kind in CONTAINERS and depth:
            return kind(self._make_plain(item, depth - 1) for item in get_items(value))
        if id(value) in self.variables:
            return Variable(self.variables[id(value)])
        if callable(value) and not isinstance(value, type):
            raise UnwritableError
        return Name(self._namer.name_value(value))

    def _list_parts(self, expression: str, value: Any) -> Iterator[tuple[str, Any, int]]:
        kind = type(value)
        if kind in CONTAINERS:
            yield f"len({expression})", len(value), 1
            keys = value if kind is dict else range(len(value) if kind in (list, tuple) else 0)
            for key in islice((key for key in keys if type(key) in SCALARS), MOST_ITEMS):
                yield f"{expression}[{write(key)}]", value[key], 0
        else:
            yield from self._list_parts_of_object(expression, value)

    def _list_parts_of_object(self, expression: str, value: Any) -> Iterator[tuple[str, Any, int]]:
        kind = type(value)
        if is_a_mock(value):
            yield f"str({expression}.mock_calls)", str(value.mock_calls), NEVER_SHOWN
            return
        if (content := get_content(value)) is not None:
            yield f"{type(content).__name__}({expression})", content, 0
        for name, part in get_attributes(value).items():
            is_private = name.startswith("_") and name not in self._words
            yield (
                f"{expression}.{name}",
                part,
                NEVER_SHOWN if is_private else name not in self._words,
            )
        if kind.__module__ != "builtins" and not kind.__name__.startswith("_"):
            yield f"type({expression})", kind, 1


def is_foreign(kind: type) -> bool:
    """Return whether it is a class of an installed package, whose inside is its own affair."""
    file = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
    return "site-packages" in file or "dist-packages" in file


def take_items(expression: str, iterator: Iterator[Any]) -> tuple[str, list[Any]]:
    """An iterator says nothing by itself. Return what it holds, and the expression for that."""
    items = list(islice(iterator, LONGEST_ITERATOR))
    if len(items) < LONGEST_ITERATOR:
        return f"list({expression})", items
    return f"list(islice({expression}, {MOST_ITEMS}))", items[:MOST_ITEMS]


def get_key(value: Any) -> str:
    """1 is 1.0, a dictionary has no order, and six digits count, as in pytest.approx."""
    kind = type(value)
    if kind is bool or kind in NUMBERS:
        with suppress(ArithmeticError, ValueError):
            if value == int(value) or (kind is float and f"{value:.6g}" == f"{round(value):.6g}"):
                return str(round(value))
            return f"{float(value):.{6 if kind is float else 15}g}"
    if kind in CONTAINERS:
        keys = list(map(get_key, get_items(value)))
        keys = keys if kind in (list, tuple) else sorted(keys)
        return f"{kind.__name__.removeprefix('frozen')}({', '.join(keys)})"
    return write(value)
