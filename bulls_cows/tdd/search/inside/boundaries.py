"""Try what a tester would try first: one of the tests' own calls, with one value at a boundary."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any

from bulls_cows.tdd.search.inside.scripts import NUMBERS, Script, get_items, get_source, put_step
from bulls_cows.tdd.search.inside.texts import UNKNOWN_WORD
from bulls_cows.tdd.search.inside.values import LARGEST, convert

SMALL_NUMBERS = range(2, 21)
MOST_PLACES = 8  # In one script, for one value.


def list_boundaries(near: Sequence[object], further: Sequence[object]) -> list[Any]:
    """Return the values to try, given the constants of the target's line and of other code."""
    values = [*_list_neighbours(near), 0, 1, -1, UNKNOWN_WORD, "", " "]
    return list(dict.fromkeys([*values, *_list_neighbours(further), *SMALL_NUMBERS]))


def put_boundaries(scripts: Sequence[Script], values: Sequence[Any]) -> Iterator[Script]:
    """Each value is tried in every script before the next is."""
    seen = set()
    for value, script in product(values, scripts):
        for varied in islice(_put_in_each_place(script, value), MOST_PLACES):
            if get_source(varied) not in seen:
                seen.add(get_source(varied))
                yield varied


def _list_neighbours(constants: Sequence[Any]) -> Iterator[Any]:
    for constant in constants:
        if type(constant) in (int, float) and abs(constant) < LARGEST:
            yield from (constant, constant - 1, constant + 1)
        elif type(constant) is str:
            yield constant


def _put_in_each_place(script: Script, new: Any) -> Iterator[Script]:
    for place, step in enumerate(script):
        for at, part in enumerate(step.parts):
            for value in _put_within(part, new):
                if value != part:
                    yield put_step(script, place, step.with_part(at, value))


def _put_within(value: Any, new: Any) -> Iterator[Any]:
    """Like takes the place of like, also of a number or a word within a text."""
    kind = type(value)
    if kind in (list, tuple):
        items = get_items(value)
        for place, item in enumerate(items):
            for changed in _put_within(item, new):
                yield kind([*items[:place], changed, *items[place + 1 :]])
    elif kind is dict:
        for key, item in value.items():
            yield from (value | {key: changed} for changed in _put_within(item, new))
    elif kind is str:
        yield from [new] if type(new) is str else []
        pattern = r"\b[^\W\d]+\b" if type(new) is str else r"\b\d+\b"
        pieces = list(re.finditer(pattern, value)) if type(new) is not str or new.isalpha() else []
        for piece in reversed(pieces):
            yield f"{value[: piece.start()]}{new}{value[piece.end() :]}"
    elif kind in NUMBERS and type(new) is not str:
        yield convert(new, value)
