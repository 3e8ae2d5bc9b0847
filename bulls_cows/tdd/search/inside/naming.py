"""How a script spells functions, classes and calls, and what it must import for that."""

import ast
import inspect
import linecache
import sys
from collections.abc import Iterable, Sequence
from enum import Enum
from types import FunctionType
from typing import Any

STANDARD = {
    **{name: f"from datetime import {name}" for name in ("date", "datetime", "time", "timedelta")},
    **{"timezone": "from datetime import timezone", "Decimal": "from decimal import Decimal"},
    **{"Fraction": "from fractions import Fraction", "islice": "from itertools import islice"},
    **{"asyncio": "import asyncio", "pytest": "import pytest"},
}
SIGNS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "add": "+"}
SIGNS |= {"sub": "-", "mul": "*", "truediv": "/", "and": "&", "or": "|", "xor": "^", "mod": "%"}
BUILT_IN = ("str", "repr", "len", "bool", "abs", "int", "float", "next", "reversed", "iter")
# How people write what Python turns into a call of these.
SPECIAL_FORMS = {
    **{f"__{name}__": f"({{}} {sign} {{}})" for name, sign in SIGNS.items()},
    **{f"__{name}__": f"{name}({{}})" for name in BUILT_IN},
    **{"__getitem__": "{}[{}]", "__setitem__": "{}[{}] = {}", "__delitem__": "del {}[{}]"},
    **{"__getattr__": "getattr({}, {})", "__setattr__": "setattr({}, {}, {})"},
    **{"__contains__": "({1} in {0})", "__neg__": "(-{})"},
}


class UnwritableError(Exception):
    """A value or a call cannot be written down."""


class Namer:
    """Gives each function and class a name in the scripts, and notes the import for it."""

    def __init__(self, imports: dict[str, str]) -> None:
        self.imports = imports  # Each name, with the statement that brings it in.

    def name(self, module: str, dotted: str) -> str:
        first, dot, rest = dotted.partition(".")
        if "<" in dotted or not hasattr(sys.modules.get(module), first):
            raise UnwritableError
        if module == "builtins":
            return dotted
        statement = f"from {module} import {first}"
        if self.imports.setdefault(first, statement) != statement:
            first = f"{module.rpartition('.')[2]}_{first}"
            self.imports[first] = f"{statement} as {first}"
        return first + dot + rest

    def name_value(self, value: Any) -> str:
        """For a class, a function or the member of an enum."""
        if isinstance(value, Enum) and str(value.name).isidentifier():
            return f"{self.name_value(type(value))}.{value.name}"
        if type(value) is FunctionType and value.__name__ == "<lambda>":
            return _quote_lambda(value)
        if inspect.isclass(value) or inspect.isfunction(value) or inspect.isbuiltin(value):
            return self.name(str(value.__module__), value.__qualname__)
        raise UnwritableError


def get_form(callee: str, keywords: Sequence[str], *, is_async: bool = False) -> str:
    """`callee` is a name or such as {}.roll. An argument with no keyword goes by its place."""
    special = SPECIAL_FORMS.get(callee.removeprefix("{}."))
    arguments = ", ".join(f"{keyword}={{}}" if keyword else "{}" for keyword in keywords)
    form = special or f"{callee.removesuffix('.__call__')}({arguments})"
    return f"asyncio.run({form})" if is_async else form


def merge_imports(statements: Iterable[str]) -> list[str]:
    """Return one statement for each module, those of the standard library first."""
    by_module: dict[str, list[str]] = {}
    for statement in sorted(set(statements), key=_rank_import):
        start, _, name = statement.partition(" import ")
        by_module.setdefault(start, []).append(name)
    return [
        f"{start} import {', '.join(own)}" if own[0] else start for start, own in by_module.items()
    ]


def _rank_import(statement: str) -> tuple[bool, bool, str]:
    return statement not in STANDARD.values(), statement.startswith("from"), statement


def _quote_lambda(function: FunctionType) -> str:
    code = function.__code__
    tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    lambdas = (node for node in ast.walk(tree) if isinstance(node, ast.Lambda))
    on_its_line = [node for node in lambdas if node.lineno == code.co_firstlineno]
    if len(on_its_line) != 1 or code.co_freevars:
        raise UnwritableError
    return ast.unparse(on_its_line[0])
