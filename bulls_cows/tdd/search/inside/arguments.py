"""Learn what the code passes to its own functions, so that a made-up call can pass the like."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any

from bulls_cows.tdd.running.inside.outlines import CONTAINERS
from bulls_cows.tdd.search.inside.members import Member
from bulls_cows.tdd.search.inside.scripts import SCALARS, Name, get_items

# By "function.parameter". A Name stands for an object of the class with that name.
Arguments = dict[str, list[Any]]

MOST_CALLS = 12  # Of one function.
MOST_ITEMS = 12
LONGEST_TEXT = 200


class ArgumentNoter:
    """Notes the arguments of the first calls of each public function, as the tests run."""

    def __init__(self, reprs: dict[str, list[str]]) -> None:
        self._reprs = reprs
        self._calls: Counter[CodeType] = Counter()

    def note(self, frame: FrameType) -> None:
        code = frame.f_code
        self._calls[code] += 1
        is_public = code.co_name == "__init__" or code.co_name[0].isalpha()
        is_begun = frame.f_lineno != code.co_firstlineno  # A generator is going on.
        if self._calls[code] > MOST_CALLS or not is_public or is_begun:
            return
        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        values = {name: frame.f_locals.get(name) for name in parameters}
        function = code.co_name
        if function == "__init__" and parameters:
            function = type(values[parameters[0]]).__name__
        for name in values.keys() - {"self", "cls"}:
            with suppress(ValueError):
                text = repr(_describe(values[name], depth=3))
                known = self._reprs.setdefault(f"{function}.{name}", [])
                known += [text] if text not in known else []


def _describe(value: Any, depth: int) -> Any:
    """Raise a ValueError if the value is too large to be an example."""
    kind = type(value)
    if kind not in SCALARS | CONTAINERS:
        return Name(kind.__name__)
    size = len(value) if kind in CONTAINERS or kind in (str, bytes) else 0
    if not depth or size > (MOST_ITEMS if kind in CONTAINERS else LONGEST_TEXT):
        raise ValueError
    return (
        value if kind in SCALARS else kind(_describe(item, depth - 1) for item in get_items(value))
    )


def add_literal_arguments(
    arguments: Arguments, trees: Iterable[ast.Module], members: list[Member]
) -> Arguments:
    """A call that never runs still shows a kind of argument, if that is a literal."""
    found: Arguments = defaultdict(list)
    parameters = {
        member.name: [parameter.name for parameter in member.parameters] for member in members
    }
    for function, call in (pair for tree in trees for pair in list_calls(tree)):
        by_place = zip(parameters.get(function, ()), call.args, strict=False)
        for name, node in [*by_place, *((keyword.arg, keyword.value) for keyword in call.keywords)]:
            with suppress(ValueError, TypeError):
                value = ast.literal_eval(node)
                found[f"{function}.{name}"].append(value)
    return {
        place: values for place, values in found.items() if place.partition(".")[0] in parameters
    } | arguments


def list_calls(tree: ast.AST) -> Iterator[tuple[str, ast.Call]]:
    """Yield each call with the name of its function or method."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
                yield name, node
