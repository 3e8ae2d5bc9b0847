"""Work out inputs on which the two sides of a comparison tie, which chance would seldom hit.

A dial is something in a script that can be turned up or down: a number, a date, a length, or how
often a step is made. One turn shows how far it moves a comparison, and so how many more it takes.
"""

import math
from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Any

from bulls_cows.tdd.running.inside.outlines import CONTAINERS, NUMBERS
from bulls_cows.tdd.search.inside.guard import Place
from bulls_cows.tdd.search.inside.scripts import Script, get_items, list_leaves, put_step
from bulls_cows.tdd.search.inside.values import convert
from bulls_cows.tdd.search.inside.variations import substitute
from bulls_cows.tdd.search.inside.versions import Trace

MOST_DIALS = 16
BESIDE_A_TIE = (0, 1, -1, 0.5, -0.5, 2, -2)  # Two, since the code may have added or taken one.
MOST_TURNS = 300  # Of a length.

Dial = Callable[[float], Any]


def aim(
    trace: Trace, places: Container[Place], run: Callable[[Script], Trace | None]
) -> Iterator[Script]:
    """Yield scripts that should come to a tie on these lines, or just beside one."""
    leaves = (leaf for step in trace.script for leaf in list_leaves(step.parts))
    given = dict.fromkeys(leaf for leaf in leaves if type(leaf) is str)
    for one, other in (texts for place, texts in trace.texts.items() if place in places):
        for text in given:  # It may have been tidied before it was compared.
            for side, wanted in ((one, other), (other, one)):
                if text.strip().lower() == side.lower():
                    yield from (
                        substitute(trace.script, text, new) for new in (wanted, wanted.title())
                    )
    sites = [site for site in trace.gaps if site[0] in places]
    dials = list(_list_dials(trace.script)) if sites else []
    for dial in dials[: MOST_DIALS // 2] + dials[MOST_DIALS // 2 :][-MOST_DIALS // 2 :]:
        turned = run(dial(1))
        for site in sites if turned else ():
            assert turned
            slope = turned.gaps.get(site, math.nan) - trace.gaps[site]
            if slope and math.isfinite(turns := -trace.gaps[site] / slope):
                yield from (dial(round(turns, 6) + more) for more in BESIDE_A_TIE)


def _list_dials(script: Script) -> Iterator[Dial]:
    for place, step in enumerate(script):
        for dial in _list_dials_of_value(step.parts, is_fixed=True):
            yield partial(_turn_value, script, place, dial)
        if step.uses:
            yield partial(_repeat, script, place)


def _turn_value(script: Script, place: int, dial: Dial, turns: float) -> Script:
    return put_step(script, place, replace(script[place], parts=dial(turns)))


def _repeat(script: Script, place: int, turns: float) -> Script:
    first = max(step.number for step in script) + 1
    more = [
        replace(script[place], number=first + n) for n in range(min(int(turns), MOST_TURNS // 5))
    ]
    return put_step(script, place, script[place], *more)


def _list_dials_of_value(value: Any, *, is_fixed: bool = False) -> Iterator[Dial]:
    kind = type(value)
    if kind in NUMBERS:
        yield lambda turns: convert(float(value) + turns, value)
    elif isinstance(value, date | timedelta):
        yield lambda turns: value + timedelta(days=turns)
    elif kind is str and value.isdecimal() and len(value) < 10:
        yield lambda turns: str(int(value) + round(turns))
    if kind in (str, list, tuple) and value and not is_fixed:
        yield partial(_stretch, value)
    if kind in CONTAINERS:
        items = get_items(value)
        for place, item in enumerate(items):
            for dial in _list_dials_of_value(item, is_fixed=kind is dict):
                yield partial(_turn_item, kind, items, place, dial)


def _stretch(value: Any, turns: float) -> Any:
    length = max(len(value) + min(round(turns), MOST_TURNS), 0)
    return (value + value[-1:] * length)[:length]


def _turn_item(kind: type, items: list[Any], place: int, dial: Dial, turns: float) -> Any:
    return kind([*items[:place], dial(turns), *items[place + 1 :]])
