"""Find what a script could call: the public functions, classes and methods of the code."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from types import ModuleType
from typing import Any
from unittest import TestCase

from bulls_cows.tdd.search.inside.naming import SPECIAL_FORMS, Namer, UnwritableError


@dataclass(frozen=True)
class Member:
    """A function, a class, a method or a property that a script could call."""

    name: str
    callee: str  # A name, or such as {}.roll
    owner: str  # The class of the object that it needs, if any.
    parameters: tuple[inspect.Parameter, ...] = ()
    is_property: bool = False
    is_async: bool = False
    filename: str = ""
    line: int = 0  # Its last.
    is_assignment: bool = False  # Then its one parameter is the value that is assigned.


def list_members(module: ModuleType, namer: Namer) -> Iterator[Member]:
    for name, value in list(vars(module).items()):
        is_own = getattr(value, "__module__", None) == module.__name__
        with suppress(UnwritableError, TypeError, ValueError):
            if name.startswith(("_", "test", "Test")) or not is_own or not callable(value):
                continue
            if inspect.isclass(value) and issubclass(value, TestCase):
                continue
            callee = namer.name(module.__name__, name)
            if inspect.isclass(value):
                yield from _list_methods(value, callee)
                yield from _list_setters(value)
            if not (inspect.isclass(value) and issubclass(value, Enum)):
                yield _describe(name, callee, "", value)


def _list_methods(owner: type, callee: str) -> Iterator[Member]:
    """`dir` leaves out an enum's own methods."""
    for name in sorted({*dir(owner), *vars(owner)} - {*getattr(owner, "__members__", ())}):
        member = inspect.getattr_static(owner, name)
        is_public = not name.startswith("_") or name in SPECIAL_FORMS or name == "__call__"
        function = getattr(member, "fget", None) or getattr(member, "func", None)
        # The repr of a dataclass or a named tuple is Python's work, and no promise of the code's.
        is_generated_repr = name == "__repr__" and (
            hasattr(member, "__wrapped__") or getattr(member, "__module__", "") == "collections"
        )
        if not is_public or is_generated_repr or name in ("__getattr__", "__setattr__"):
            continue
        if inspect.isfunction(function):
            yield _describe(name, f"{{}}.{name}", owner.__name__, function, is_property=True)
        elif isinstance(member, staticmethod | classmethod):
            yield _describe(name, f"{callee}.{name}", "", getattr(owner, name))
        elif inspect.isfunction(member):
            yield _describe(name, f"{{}}.{name}", owner.__name__, member)


def _list_setters(owner: type) -> Iterator[Member]:
    for name, member in vars(owner).items():
        if isinstance(member, property) and member.fset and not name.startswith("_"):
            setter = _describe(name, f"{{}}.{name}", owner.__name__, member.fset)
            parameters = (setter.parameters[0].replace(name=name),)
            yield replace(setter, parameters=parameters, is_assignment=True)


def _describe(
    name: str, callee: str, owner: str, function: Any, is_property: bool = False
) -> Member:
    parameters = tuple(inspect.signature(function).parameters.values())[bool(owner) :]
    inner = inspect.unwrap(function.__init__ if inspect.isclass(function) else function)
    code = getattr(inner, "__code__", None)
    numbers = [line for _, _, line in code.co_lines() if line] if code else [0]
    is_async = inspect.iscoroutinefunction(function)
    return Member(
        name,
        callee,
        owner,
        parameters,
        is_property,
        is_async,
        code.co_filename if code else "",
        max(numbers),
    )
