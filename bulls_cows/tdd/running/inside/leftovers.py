"""See what the tests have left changed in a workspace's modules, without running their code."""

import sys
from pathlib import Path
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from bulls_cows.tdd.running.inside.outlines import outline
from bulls_cows.tdd.running.outcome import Leftover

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
                    snapshot[Leftover(path, name)] = outline(_get_state(value), {})
    return snapshot


def find_leftovers(before: Globals, folder: Path) -> tuple[Leftover, ...]:
    now = snapshot_globals(folder)
    loaded_before = {leftover.file for leftover in before}
    return tuple(
        leftover
        for leftover, state in now.items()
        if leftover.file in loaded_before and state != before.get(leftover)
    )


def _is_imported(value: object, module: ModuleType) -> bool:
    if issubclass(type(value), type | FunctionType):
        return value.__module__ != module.__name__
    return type(value) is ModuleType


def _get_state(value: object) -> object:
    """A function keeps state in its default arguments, and a class in its own attributes."""
    if type(value) in (FunctionType, BuiltinFunctionType, MethodType):
        return getattr(value, "__defaults__", None)
    if issubclass(type(value), type):
        own = {name: part for name, part in vars(value).items() if not name.startswith("__")}
        return {name: _get_state(part) for name, part in own.items() if type(part) is not type}
    return value
