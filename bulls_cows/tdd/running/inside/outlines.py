"""Take an outline of a value: a snapshot of all that it holds, which can be compared with `==`.

None of the user's code runs for that, so no property and no `__eq__` can change or fake it.
"""

import sys
from collections import deque
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from types import FunctionType, SimpleNamespace
from typing import Any

SIMPLE = {type(None), bool, int, float, complex, str, bytes, range}
# These are known by name. To import one here would hide a learner's own module of that name.
MODULES_OF_VALUES = ("datetime", "decimal", "fractions")
CONTAINERS = {list, tuple, set, frozenset, dict}
DEEPEST = 8


def outline(value: Any, seen: dict[int, int], depth: int = DEEPEST) -> object:
    """`seen` numbers the objects that have been met, by their ids, so that a cycle ends."""
    kind = type(value)
    if kind in SIMPLE or kind.__module__ in MODULES_OF_VALUES:
        return value if kind is int or kind is str else repr(value)
    if not depth or id(value) in seen:
        return (seen.get(id(value)),)
    if kind in CONTAINERS:
        items = [*value, *value.values()] if kind is dict else value
        return kind, [
            item if type(item) is int else outline(item, seen, depth - 1) for item in items
        ]
    if issubclass(kind, type):
        return type.__repr__(value)
    if issubclass(kind, Enum):
        return kind.__name__, value._name_, outline(value._value_, seen, depth - 1)
    seen[id(value)] = len(seen)
    parts = [get_content(value), *get_attributes(value).values()]
    if is_a_mock(value):
        parts = [list(map(tuple, value.mock_calls))]
    return kind.__name__, [outline(part, seen, depth - 1) for part in parts]


def get_content(value: Any) -> Any:
    """Return the items of an object that is also a dictionary or a sequence."""
    if issubclass(type(value), dict):
        return dict(dict.items(value))
    for base in (list, tuple, set, deque):
        if issubclass(type(value), base):
            return list(base.__iter__(value))
    return None


def get_attributes(value: Any) -> dict[str, Any]:
    attributes: dict[str, Any] = {}
    kind: type = type(value)
    for name in _list_slots(kind):
        with suppress(AttributeError):
            found = object.__getattribute__(value, name)
            attributes.update(found if name == "__dict__" else {name: found})
    return {
        name: part
        for name, part in attributes.items()
        if str(name).isidentifier() and name[:2] != "__"
    }


def is_a_mock(value: Any) -> bool:
    return type(value).__module__ == "unittest.mock" and hasattr(value, "mock_calls")


@lru_cache(maxsize=200)
def _list_slots(kind: type) -> list[str]:
    """What Python's own objects hold, such as a logger, is their own affair."""
    is_pythons_own = kind.__module__.partition(".")[0] in sys.stdlib_module_names
    if is_pythons_own and kind not in (SimpleNamespace, FunctionType):
        return []
    names = ["__dict__"]
    for base in kind.__mro__:
        slots = vars(base).get("__slots__", ())
        names += [slots] if type(slots) is str else slots
    return names
