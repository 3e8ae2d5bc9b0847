"""List simpler scripts: with fewer steps, with less in their values, or with the tests' own."""

from collections.abc import Iterator
from typing import Any

from bulls_cows.tdd.running.inside.outlines import CONTAINERS
from bulls_cows.tdd.search.inside.habits import Habits
from bulls_cows.tdd.search.inside.scripts import Script, ScriptStep, Variable, get_items, put_step

MOST_OWN = 3


def list_simpler(script: Script, habits: Habits) -> Iterator[Script]:
    for start in range(1, len(script) - 4, 4):
        yield script[:start] + script[start + 4 :]
    for step in reversed(script):
        yield _drop(script, step)
    for place, step in enumerate(script):
        for at, part in enumerate(step.parts):
            own = habits.values.get(step.parameters[at], {})
            if type(part) is not Variable:
                values = [
                    *_list_smaller(part),
                    *(own[key] for key in sorted(own, key=len)[:MOST_OWN]),
                ]
                yield from (put_step(script, place, step.with_part(at, value)) for value in values)


def _drop(script: Script, unwanted: ScriptStep) -> Script:
    """Those that need its result go too."""
    gone = {unwanted.number}
    for step in script:
        if gone.intersection(step.uses):
            gone.add(step.number)
    return tuple(step for step in script if step.number not in gone)


def _list_smaller(value: Any) -> Iterator[Any]:
    kind = type(value)
    if kind in (int, float):
        yield from (kind(smaller) for smaller in (abs(value), 1, 2, value // 10, value // 1))
    elif kind is str or kind in CONTAINERS:
        yield from value.split() if kind is str and " " in value else ()
        items = list(value) if kind is str else get_items(value)
        make = "".join if kind is str else kind
        half = len(items) // 2
        yield from map(make, (items[:half], items[half:]) if half > 1 else ())
        places = range(min(len(items), 12))
        yield from (
            make(items[:place] + items[place + 1 :]) for place in places if kind is not tuple
        )
        for place in places if kind is not str else ():
            for smaller in _list_smaller(items[place]):
                yield make([*items[:place], smaller, *items[place + 1 :]])
