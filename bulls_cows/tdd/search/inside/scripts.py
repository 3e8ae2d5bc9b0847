"""A script is a short sequence of calls, such as a test makes, with values that can be varied."""

import datetime
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any

from bulls_cows.tdd.running.inside.outlines import CONTAINERS

NUMBERS = (int, float, Decimal, Fraction)
TIMES = (datetime.date, datetime.datetime, datetime.time, datetime.timedelta)
SCALARS = {type(None), bool, str, bytes, complex, range, *NUMBERS, *TIMES}


@dataclass(frozen=True)
class Variable:
    """Stands, among the parts of a step, for the result of an earlier step."""

    number: int  # That of the step whose result it is.


@dataclass(frozen=True)
class Name:
    """What is no value to vary freely, such as a function or the member of an enum."""

    source: str


@dataclass(frozen=True)
class ScriptStep:
    """One line of a script: a call, or a list or the like that a later call is given."""

    number: int
    form: str  # Such as "{}.roll({})", with a {} for each part.
    parts: tuple[Any, ...] = ()
    parameters: tuple[str, ...] = ()  # What each part is called. The object itself has no name.
    name: str = ""  # Of what is called.

    @property
    def is_statement(self) -> bool:
        return self.form.startswith("del ") or " = " in self.form

    @property
    def has_a_receiver(self) -> bool:
        """Return whether it is done to an object, as the call of a method is."""
        return self.parameters[:1] == ("",) and type(self.parts[0]) is Variable

    @cached_property
    def expression(self) -> str:
        return self.form.format(*map(write, self.parts))

    @cached_property
    def source(self) -> str:
        return self.expression if self.is_statement else f"v{self.number} = {self.expression}"

    @cached_property
    def uses(self) -> list[int]:
        return [leaf.number for leaf in list_leaves(self.parts) if type(leaf) is Variable]

    def with_part(self, place: int, part: Any) -> "ScriptStep":
        return replace(self, parts=(*self.parts[:place], part, *self.parts[place + 1 :]))


Script = tuple[ScriptStep, ...]


def get_source(script: Script) -> str:
    """Two scripts with the same source do the same."""
    return "\n".join(step.source for step in script)


def write(value: Any) -> str:
    """Return the source of a value. A set is put in order, so that it is the same every time."""
    kind = type(value)
    if kind is Variable:
        return f"v{value.number}"
    if kind is Name:
        return str(value.source)
    if kind is dict:
        return "{" + ", ".join(f"{write(key)}: {write(value[key])}" for key in value) + "}"
    if kind is list:
        return f"[{', '.join(map(write, value))}]"
    if kind is tuple:
        return f"({', '.join(map(write, value))}{',' if len(value) == 1 else ''})"
    if kind in (set, frozenset):
        items = "{" + ", ".join(sorted(map(write, value))) + "}" if value else "set()"
        return items if kind is set else f"frozenset({items})"
    if kind is float and not math.isfinite(value):
        return f'float("{value}")'
    text = repr(value)
    if kind in TIMES:
        return text.replace("datetime.", "")
    return text if '"' in text else text.replace("'", '"')


def list_leaves(value: Any) -> Iterator[Any]:
    """Yield what a value is made of."""
    if type(value) in CONTAINERS:
        for item in get_items(value):
            yield from list_leaves(item)
    else:
        yield value


def get_items(container: Any) -> list[Any]:
    """Return them in a fixed order. Those of a dictionary are its pairs."""
    if type(container) in (set, frozenset):
        return sorted(container, key=write)
    return list(container.items() if type(container) is dict else container)


def map_leaves(value: Any, change: Callable[[Any], Any]) -> Any:
    if type(value) in CONTAINERS:
        return type(value)(map_leaves(item, change) for item in get_items(value))
    return change(value)


def put_step(script: Script, place: int, *steps: ScriptStep) -> Script:
    """Return the script with these in place of one step."""
    return (*script[:place], *steps, *script[place + 1 :])


def substitute(script: Script, old: Any, new: Any) -> Script:
    def change(leaf: Any) -> Any:
        return new if type(leaf) is type(old) and leaf == old else leaf

    return tuple(replace(step, parts=map_leaves(step.parts, change)) for step in script)


def renumber(script: Script) -> Script:
    numbers = {step.number: place for place, step in enumerate(script)}

    def change(leaf: Any) -> Any:
        return Variable(numbers.get(leaf.number, -1)) if type(leaf) is Variable else leaf

    return tuple(
        replace(step, number=numbers[step.number], parts=map_leaves(step.parts, change))
        for step in script
    )


def split_up(script: Script) -> list[Script]:
    """Return the parts that share no variable."""
    groups = {step.number: step.number for step in script}
    for step in script:
        joined = {groups.get(number) for number in (step.number, *step.uses)}
        groups = {
            number: step.number if group in joined else group for number, group in groups.items()
        }
    names = dict.fromkeys(groups.values())
    return [tuple(step for step in script if groups[step.number] == name) for name in names]


def read_repr(text: str) -> Any:
    """Read the repr of a script or a value, which is how it gets from one worker to another."""
    kinds = {kind.__name__: kind for kind in (ScriptStep, Variable, Name, Decimal, Fraction)}
    return eval(text, kinds | {"datetime": datetime, "inf": math.inf, "nan": math.nan})
