"""List simpler scripts: with fewer steps, with less in their values, or with the tests' own."""

import re
from abc import ABC
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice
from typing import Any

from bulls_cows.tdd.running.inside.outlines import CONTAINERS
from bulls_cows.tdd.search.inside.habits import Habits
from bulls_cows.tdd.search.inside.scripts import (
    NUMBERS,
    Script,
    ScriptStep,
    Variable,
    get_items,
    list_leaves,
    put_step,
    substitute,
    write,
)
from bulls_cows.tdd.search.inside.texts import UNKNOWN_WORD
from bulls_cows.tdd.search.inside.versions import Trace

MOST_OWN = 3


def list_simpler(script: Script, habits: Habits) -> Iterator[Script]:
    used = _find_used(script)
    return (_drop_unused(simpler, used) for simpler in _list_with_one_change(script, habits))


def list_shortcuts(trace: Trace) -> Iterator[Script]:
    """Leave out a step, and use an earlier object of its kind in the place of its result."""
    used = _find_used(trace.script)
    for earlier, step in combinations(trace.script, 2):
        if step.number in used and _are_of_a_kind(trace, earlier, step):
            script = substitute(trace.script, Variable(step.number), Variable(earlier.number))
            yield _drop_unused(tuple(it for it in script if it.number != step.number), used)


def _are_of_a_kind(trace: Trace, first: ScriptStep, second: ScriptStep) -> bool:
    """They are written alike, or their classes have a base in common."""
    bases = [set(trace.kinds.get(step.number, object).__mro__) for step in (first, second)]
    return first.expression == second.expression or bool(bases[0] & bases[1] - {object, ABC})


def _drop_unused(script: Script, once_used: set[int]) -> Script:
    """An object or a list that was made only for what is gone goes too."""
    no_longer_used = once_used - _find_used(script)
    made = [step for step in script[:-1] if not step.has_a_receiver]
    unused = [step for step in made if step.number in no_longer_used]
    return _drop_unused(drop(script, unused), once_used) if unused else script


def _find_used(script: Script) -> set[int]:
    return {number for step in script for number in step.uses}


def _list_with_one_change(script: Script, habits: Habits) -> Iterator[Script]:
    for start in range(1, len(script) - 4, 4):
        yield drop(script, script[start : start + 4])
    for step in reversed(script):
        yield drop(script, [step])
    calls = Counter(step.name for step in script)
    for place, step in enumerate(script):
        yield from (put_step(script, place, shorter) for shorter in _drop_last_argument(step))
        for at, part in enumerate(step.parts):
            if type(part) is not Variable:
                own = habits.values.get(step.parameters[at], {})
                values = _list_plainer(part, own, is_one_of_many=calls[step.name] > MOST_OWN)
                yield from (put_step(script, place, step.with_part(at, value)) for value in values)


def _list_plainer(value: Any, own: dict[str, Any], *, is_one_of_many: bool) -> Iterator[Any]:
    """A number of the tests' own is as plain as any, and goes with the values around it."""
    if type(value) in NUMBERS and not is_one_of_many:
        if write(value) in own and value >= 0:
            return
        yield from islice(own.values(), MOST_OWN)
    yield from _list_smaller(value)
    yield from (own[source] for source in sorted(own, key=len)[:MOST_OWN])


def drop(script: Script, unwanted: Sequence[ScriptStep]) -> Script:
    """Their results are taken out of any list. A step that still needs one goes too."""
    gone = [Variable(step.number) for step in unwanted]
    kept = []
    for step in script:
        parts = [
            [item for item in part if item not in gone] if type(part) is list else part
            for part in step.parts
        ]
        if Variable(step.number) in gone or any(leaf in gone for leaf in list_leaves(parts)):
            gone.append(Variable(step.number))
        else:
            kept.append(step if tuple(parts) == step.parts else replace(step, parts=tuple(parts)))
    return tuple(kept)


def _drop_last_argument(step: ScriptStep) -> Iterator[ScriptStep]:
    """It may have a default."""
    form, count = re.subn(r"(, |(?<=\w\())(\w+=)?\{\}\)$", ")", step.form)
    if count and step.parameters[-1]:
        yield replace(step, form=form, parts=step.parts[:-1], parameters=step.parameters[:-1])


def _list_smaller(value: Any) -> Iterator[Any]:
    kind = type(value)
    if value == UNKNOWN_WORD:
        return
    if kind in (int, float):
        digits = str(value) if kind is int and value >= 100 else ""
        yield from (int(digits[:at] + digits[at + 1 :]) for at in range(len(digits)))
        yield from (kind(smaller) for smaller in (abs(value), 0, 1, 2, value // 10, value // 1))
    elif kind is str or kind in CONTAINERS:
        yield from [UNKNOWN_WORD, *re.findall(r"-?\w+", value)] if kind is str else ()
        items = list(value) if kind is str else get_items(value)
        make = "".join if kind is str else kind
        half = len(items) // 2
        yield from map(make, (items[:half], items[half:]) if half > 1 else ())
        places = range(min(len(items), 12))
        yield from (
            make(items[:place] + items[place + 1 :]) for place in places if kind is not tuple
        )
        for place in range(min(len(items), 24)) if kind is not str else ():
            for smaller in _list_smaller(items[place]):
                yield make([*items[:place], smaller, *items[place + 1 :]])
