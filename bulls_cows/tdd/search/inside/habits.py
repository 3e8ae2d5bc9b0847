"""What the user's own inputs are like, so that an example can be like them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from bulls_cows.tdd.running.inside.outlines import CONTAINERS, NUMBERS
from bulls_cows.tdd.search.inside.scripts import Script, ScriptStep, Variable, get_items, write

# How odd a value is, for each sort of thing in it that the tests never use there.
ODDITIES = {"zero": 1, "empty": 1, "capital": 1, "space": 1, "repeats": 0.5, "unsorted": 0.5}
ODDITIES |= {
    "letter": 2,
    "digit": 2,
    "sign": 2,
    "minus": 3,
}
NEW_VALUE = 0.01
NEW_KIND = 4  # Such as None for a number.
NEW_CALL = 0.2
BROKEN_HABIT = 100


class Habits:
    def __init__(self, scripts: Iterable[Script], *, code_sorts: bool) -> None:
        """If the code puts things in order itself, it does not count on its callers for that."""
        examples: dict[str, dict[str, Any]] = defaultdict(dict)  # By parameter, and by source.
        self._called = set()
        for step in (step for script in scripts for step in script):
            self._called.add(step.name)
            for parameter, part in _list_arguments(step):
                examples[parameter][write(part)] = part
        # A variable means nothing in another script.
        self.values = {
            name: {source: one for source, one in own.items() if "Variable" not in get_sorts([one])}
            for name, own in examples.items()
        }
        self._sorts = {name: get_sorts(list(own.values())) for name, own in examples.items()}
        self._any_sorts = {sort for sorts in self._sorts.values() for sort in sorts}
        self._in_order = {name for name in self.values if not code_sorts and self._is_ordered(name)}
        self._lengths = {name: self._find_length(name) for name in self.values}
        self._oddities: dict[str, float] = {}

    def get_oddity(self, script: Script) -> float:
        for step in script:
            if step.expression not in self._oddities:
                oddities = [self._weigh(*argument) for argument in _list_arguments(step)]
                self._oddities[step.expression] = sum(oddities) + NEW_CALL * (
                    step.name not in self._called
                )
        oddities = [self._oddities[step.expression] for step in script]
        return max(oddities, default=0) + sum(oddities) / 100

    def keep(self, parameter: str, value: Any) -> Any:
        if parameter in self._in_order and type(value) in (list, tuple):
            with suppress(TypeError):
                return type(value)(sorted(value))
        return value

    def _weigh(self, parameter: str, value: Any) -> float:
        if write(value) in self.values.get(parameter, ()):
            return 0
        new = get_sorts([value]) - self._sorts.get(parameter, self._any_sorts)
        if "unsorted" in new and parameter in self._in_order:
            return BROKEN_HABIT
        length = self._lengths.get(parameter)
        is_cut = length is not None and hasattr(value, "__len__") and len(value) != length
        return NEW_VALUE + is_cut * 2 + sum(ODDITIES.get(sort, NEW_KIND) for sort in new)

    def _is_ordered(self, parameter: str) -> bool:
        """One short list may be in order by chance."""
        lists = [one for one in self.values[parameter].values() if type(one) in (list, tuple)]
        rising = sum(max(len(set(map(write, one))) - 1, 0) for one in lists)
        return rising >= 3 and "unsorted" not in self._sorts[parameter]

    def _find_length(self, parameter: str) -> int | None:
        values = self.values[parameter].values()
        lengths = {len(value) if hasattr(value, "__len__") else None for value in values}
        return lengths.pop() if len(lengths) == 1 and len(values) > 2 else None


def get_sorts(values: list[Any]) -> set[str]:
    return {sort for value in values for sort in _list_sorts(value)}


def _list_sorts(value: Any) -> Iterator[str]:
    kind = type(value)
    yield "number" if kind in NUMBERS else kind.__name__
    if kind in NUMBERS and value <= 0:
        yield "minus" if value else "zero"
    if (kind in CONTAINERS or kind is str) and not value:
        yield "empty"
    if kind is str:
        yield from map(_get_sort_of_character, set(value))
    if kind in CONTAINERS:
        items = get_items(value)
        yield from get_sorts(items)
        for item in value.values() if kind is dict else items:  # [1] is no list of pairs.
            yield f"holds {'number' if type(item) in NUMBERS else type(item).__name__}"
        if len(set(map(write, items))) < len(items):
            yield "repeats"
        if kind in (list, tuple) and not _is_sorted(items):
            yield "unsorted"


def _is_sorted(items: list[Any]) -> bool:
    try:
        return items == sorted(items)
    except TypeError:
        return False


def _get_sort_of_character(character: str) -> str:
    if character.isalpha():
        return "capital" if character.isupper() else "letter"
    if character.isdigit():
        return "digit"
    return "space" if character == " " else "sign"


def _list_arguments(step: ScriptStep) -> Iterator[tuple[str, Any]]:
    pairs = zip(step.parameters, step.parts, strict=True)
    return ((parameter, part) for parameter, part in pairs if type(part) is not Variable)
