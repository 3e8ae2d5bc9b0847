"""Find lines that look as if they do something, and never run. They stop nobody."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from bulls_cows.tdd.running.outcome import SourceLine
from bulls_cows.tdd.running.source import Definition, Function, get_used_names, parse
from bulls_cows.tdd.verdicts.slip_kinds import Slip, SlipKind

EXPECTING_AN_ERROR = {"raises", "assertRaises", "assertRaisesRegex"}


def find_dead_lines(path: str, source: bytes) -> Iterator[Slip]:
    tree = parse(source)
    for function in (node for node in ast.walk(tree) if isinstance(node, Function)):
        for kind, statement in _read_function(function):
            yield Slip(kind, SourceLine(path, statement.lineno), function.name)
    class_bodies = [node.body for node in tree.body if isinstance(node, ast.ClassDef)]
    for body in (tree.body, *class_bodies):
        for hidden in _find_hidden_definitions(body):
            yield Slip(SlipKind.DEFINED_TWICE, SourceLine(path, hidden.lineno), hidden.name)


def _read_function(function: Function) -> Iterator[tuple[SlipKind, ast.stmt]]:
    for node in ast.walk(function):
        for block in (part for _, part in ast.iter_fields(node) if isinstance(part, list)):
            for first, second in pairwise(block):
                if isinstance(first, ast.Return):
                    yield SlipKind.AFTER_THE_RETURN, second
        if isinstance(node, ast.With) and _expects_an_error(node) and _has_several_checks(node):
            yield SlipKind.AFTER_THE_RAISE, node


def _expects_an_error(block: ast.With) -> bool:
    return any(get_used_names(item.context_expr) & EXPECTING_AN_ERROR for item in block.items)


def _has_several_checks(block: ast.With) -> bool:
    """Other lines before the last only arrange, and then all is well."""
    match block.body:
        case [ast.For(ast.Name(), ast.List() | ast.Tuple())]:
            return True
        case [_, *_, ast.Assert()]:
            return True
        case [_, *_, last] if any(name.startswith("assert") for name in get_used_names(last)):
            return True
    called = [_get_callee(statement) for statement in block.body]
    return bool(called[-1]) and called[-1] in called[:-1]


def _get_callee(statement: ast.stmt) -> str:
    """A method is left out: it may take two calls to bring its object to the error."""
    match statement:
        case ast.Expr(ast.Call(ast.Name(name))) | ast.Assign(value=ast.Call(ast.Name(name))):
            return name
    return ""


def _find_hidden_definitions(body: list[ast.stmt]) -> Iterator[Definition]:
    """Two tests of one name are a slip of their own, and a decorator may keep the first."""
    for index, first in enumerate(body):
        if not isinstance(first, Definition) or first.name.lower().startswith("test"):
            continue
        for later in body[index + 1 :]:
            if isinstance(later, Definition) and later.name == first.name:
                if not first.decorator_list and not later.decorator_list:
                    yield first
                break
            if not isinstance(later, Definition) and first.name in get_used_names(later):
                break  # It is used, or kept under another name, before it is hidden.
