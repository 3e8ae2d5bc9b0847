"""See what the tests have left changed in a workspace's modules, without running their code."""

import sys
from collections import deque
from itertools import islice
from pathlib import Path
from types import FunctionType, ModuleType

from bulls_cows.tdd.running.outcome import Leftover

DEEPEST = 4
MOST_ITEMS = 20
SIMPLE = (str, bytes, int, float, bool)
# Python and pytest keep notes of their own under these.
NOT_THE_LEARNERS = ("__", "@", "test", "Test", "pytest")

Globals = dict[Leftover, object]


def snapshot_globals(folder: Path) -> Globals:
    """Return an outline of each value that the modules in this folder hold."""
    snapshot: Globals = {}
    for module in list(sys.modules.values()):
        names = vars(module) if type(module) is ModuleType else {}
        file = str(names.get("__file__"))
        if file.startswith(str(folder)):
            path = Path(file).relative_to(folder).as_posix()
            for name, value in list(names.items()):
                if not name.startswith(NOT_THE_LEARNERS) and not _is_imported(value, module):
                    snapshot[Leftover(path, name)] = _outline(value, DEEPEST)
    return snapshot


def find_leftovers(before: Globals, folder: Path) -> tuple[Leftover, ...]:
    now = snapshot_globals(folder)
    loaded_before = {leftover.file for leftover in before}
    return tuple(
        leftover
        for leftover, outline in now.items()
        if leftover.file in loaded_before and outline != before.get(leftover)
    )


def _is_imported(value: object, module: ModuleType) -> bool:
    if issubclass(type(value), type | FunctionType):
        return value.__module__ != module.__name__
    return type(value) is ModuleType


def _outline(value: object, depth: int) -> object:
    if type(value) in SIMPLE:
        return value
    parts = _get_parts(value) if depth else []
    outlines = [_outline(part, depth - 1) for part in islice(parts, MOST_ITEMS)]
    return (len(parts), outlines) if parts else None


def _get_parts(value: object) -> list[object]:
    if isinstance(value, list | tuple | set | deque):
        return list(value)
    if isinstance(value, dict):
        return list(value.values())
    if isinstance(value, FunctionType):
        return list(value.__defaults__ or ())
    try:
        attributes = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return []
    return [attributes[name] for name in attributes if not str(name).startswith("__")]
