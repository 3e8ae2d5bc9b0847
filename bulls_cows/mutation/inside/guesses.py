"""Guess first calls for the public functions that no test calls, so that they can be varied."""

import ast
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from bulls_cows.mutation.inside.calls import Call

SAMPLES = {"int": 3, "str": "ab c", "list": [3, 1, 2], "float": 1.5, "bool": True, "dict": {"a": 1}}
MOST_GUESSES = 200


def guess_calls(function: ast.FunctionDef, known: list[Any]) -> Iterator[Call]:
    """The known values are tried first. Most guesses will be of a wrong type, and crash."""
    parameters = [*function.args.posonlyargs, *function.args.args]
    required = parameters[: len(parameters) - len(function.args.defaults)]
    choices = [_get_choices(parameter, known) for parameter in required]
    form = f"{function.name}({', '.join('{}' for _ in required)})"
    all_alike = zip(*choices, strict=False)
    for values in islice([*all_alike, *islice(product(*choices), MOST_GUESSES)], MOST_GUESSES):
        yield Call(form, values)


def _get_choices(parameter: ast.arg, known: list[Any]) -> list[Any]:
    """Return the first two values of each type, or of the type that an annotation names."""
    annotation = ast.unparse(parameter.annotation).lower() if parameter.annotation else ""
    values = [*known, *SAMPLES.values()]
    kinds = dict.fromkeys(type(value) for value in values if value is not None)
    named = [kind for kind in kinds if annotation.startswith(kind.__name__)]
    by_kind = [[value for value in values if type(value) is kind] for kind in named or kinds]
    return [value for same in by_kind for value in (same[0], same[-1])]
