"""Mistakes in what is called, with which arguments, and in which name is used."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from bulls_cows.tdd.mutation.mistakes.change import Change, Mistake, Source, are_same, get_callee
from bulls_cows.tdd.running.source import Function

PAIRS = [("min", "max"), ("any", "all"), ("floor", "ceil"), ("startswith", "endswith")]
OPPOSITES = dict(PAIRS) | {other: first for first, other in PAIRS}
TIDYING_METHODS = ("lower", "upper", "casefold", "title", "strip", "lstrip", "rstrip", "replace")
# Their last argument may be left out, and that changes what they do.
WITH_A_DEFAULT = ("round", "enumerate", "sum", "get", "pop", "getattr", "next")
# To swap their arguments changes nothing, or only breaks them.
ORDERLESS = ("min", "max", "gcd", "lcm", "isclose", "hypot", "isinstance", "issubclass", "super")
ONLY_FOR_SHOW = ("encoding", "flush", "stacklevel", "strict", "maxsize", "repr", "slots")


def change_call(call: ast.Call, source: Source) -> Iterator[Change]:
    name = get_callee(call)
    function = call.func
    if name in OPPOSITES:
        end = source.end(function)
        yield Change(Mistake.OPPOSITE, end - len(name), end, OPPOSITES[name])
    match call:
        case ast.Call(ast.Name("abs"), [ast.expr() as only]) if not isinstance(only, ast.Starred):
            yield source.replace(Mistake.STEP, function, "")
        case ast.Call(ast.Name("min" | "max"), [_, _] as both, []):  # A limit is forgotten.
            for kept in (side for side in both if not isinstance(side, ast.Constant | ast.Starred)):
                is_one_word = isinstance(kept, ast.Name | ast.Attribute | ast.Call | ast.Subscript)
                text = source.quote(kept) if is_one_word else f"({source.quote(kept)})"
                yield source.replace(Mistake.GUARD, call, text)
        case ast.Call(ast.Name("sorted" | "reversed"), [_], []):
            yield source.replace(Mistake.STEP, function, "list")
        case ast.Call(ast.Attribute()) if name in (*TIDYING_METHODS, "copy"):
            dot = source.text.rindex(b".", 0, source.end(function))
            yield Change(Mistake.STEP, dot, source.end(call), "")
    yield from _change_arguments(call, source)


def _change_arguments(call: ast.Call, source: Source) -> Iterator[Change]:
    name = get_callee(call)
    defaults = _find_defaults(name, source)
    for keyword in (
        keyword for keyword in call.keywords if keyword.arg and keyword.arg not in ONLY_FOR_SHOW
    ):
        is_default = any(are_same(keyword.value, default) for default in defaults)
        if (
            not is_default
            and not isinstance(keyword.value, ast.Constant)
            and (call.args or len(call.keywords) > 1)
        ):
            yield from source.leave_out(Mistake.ARGUMENT, keyword, keyword)
    arguments = call.args
    if len(arguments) < 2 or any(isinstance(argument, ast.Starred) for argument in arguments):
        return
    last = arguments[-1]
    is_default = any(are_same(last, default) for default in [*defaults, ast.Constant(None)])
    if (defaults or name in WITH_A_DEFAULT) and not is_default:
        yield from source.leave_out(Mistake.ARGUMENT, last, last)
    for first, other in pairwise(arguments if name not in ORDERLESS else []):
        between = source.text[source.end(first) : source.start(other)].decode()
        if between.strip() == "," and not are_same(first, other):
            swapped = source.quote(other) + between + source.quote(first)
            yield Change(Mistake.ARGUMENT, source.start(first), source.end(other), swapped)
            return


def _find_defaults(name: str, source: Source) -> list[ast.expr]:
    """Return those of the file's own function or class of this name."""
    functions = source.definitions.get(name, [])
    return [default for function in functions for default in function.args.defaults]


def find_neighbours(function: Function | None, source: Source) -> dict[str, str]:
    """Return for some names another that is easily written in their place."""
    rows = (
        [[argument.arg for argument in function.args.args if argument.arg not in ("self", "cls")]]
        if function
        else []
    )
    for node in ast.walk(function) if function else ():
        if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store):
            rows.append(
                [item.id for item in node.elts if isinstance(item, ast.Name) and item.id != "_"]
            )
    owner = source.parents.get(function) if function else None
    for method in owner.body if isinstance(owner, ast.ClassDef) else ():
        if isinstance(method, Function) and method.name == "__init__" and method is not function:
            targets = [line.targets[0] for line in method.body if isinstance(line, ast.Assign)]
            rows.append(
                [ast.unparse(target) for target in targets if isinstance(target, ast.Attribute)]
            )
    rows += source.members
    pairs = [pair for row in rows for pair in pairwise(row)]
    if function:  # After `if a == b`, either will do.
        tests = [ast.unparse(node) for node in ast.walk(function) if isinstance(node, ast.Compare)]
        pairs = [(a, b) for a, b in pairs if not {f"{a} == {b}", f"{b} == {a}"} & set(tests)]
    return {other: first for first, other in pairs} | dict(pairs)


def change_name(
    nodes: list[ast.expr], neighbours: dict[str, str], source: Source
) -> Iterator[Change]:
    """One for each statement is enough to show whether the tests tell the two apart."""
    for node in nodes:
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            is_only_a_way = isinstance(source.parents[node], ast.Attribute)
            if not is_only_a_way and (other := neighbours.get(source.quote(node))):
                yield source.replace(Mistake.VARIABLE, node, other)
                return
