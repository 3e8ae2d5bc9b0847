"""List the statements of a module that its tests ought to run."""

import ast
import io
import re
import tokenize
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from importlib.util import decode_source
from itertools import groupby

from bulls_cows.tdd.running.source import Function

Block = ast.stmt | ast.ExceptHandler | ast.match_case
NOT_FOR_TESTS = ("__name__ == '__main__'", "'__main__' == __name__", "TYPE_CHECKING")


@dataclass(frozen=True)
class Statement:
    """One statement of a module, with its own lines and the function that it stands in."""

    node: ast.stmt
    lines: range  # Its own, without those of the statements that it holds.
    function: Function | None  # The one that it stands in.

    def is_among(self, lines_run: Collection[int]) -> bool:
        return any(line in lines_run for line in self.lines)


def list_statements(node: ast.AST, function: Function | None = None) -> Iterator[Statement]:
    for child in _get_blocks(node):
        if isinstance(child, ast.stmt):
            if _is_not_for_tests(child):
                continue
            yield Statement(child, _get_own_lines(child), function)
        yield from list_statements(child, child if isinstance(child, Function) else function)


def find_never_run(tree: ast.Module, lines_run: Collection[int]) -> list[list[Statement]]:
    """Return the stretches of statements, each as long as it can be.

    A script that has only imports above its __main__ block has nothing that a test ought to run.
    """
    statements = list(list_statements(tree))
    if all(isinstance(statement.node, ast.Import | ast.ImportFrom) for statement in statements):
        return []
    groups = groupby(statements, lambda statement: statement.is_among(lines_run))
    return [list(group) for has_run, group in groups if not has_run]


def find_accepted_lines(source: bytes) -> set[int]:
    """Return those that the user has marked, in the way of mutmut."""
    if b"no mutate" not in source:
        return set()
    tokens = tokenize.generate_tokens(io.StringIO(decode_source(source)).readline)
    comments = (token for token in tokens if token.type == tokenize.COMMENT)
    return {token.start[0] for token in comments if re.search(r"pragma:.*no mutate", token.string)}


def _get_blocks(node: ast.AST) -> list[Block]:
    return [child for child in ast.iter_child_nodes(node) if isinstance(child, Block)]


def _get_own_lines(node: ast.stmt) -> range:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    last = node.end_lineno or first
    if isinstance(node, ast.Match):
        last = node.cases[0].pattern.lineno - 1
    elif body := getattr(node, "body", None):
        last = body[0].lineno - 1
    return range(first, max(last, node.lineno) + 1)


def _is_not_for_tests(node: ast.stmt) -> bool:
    """Besides tests and a __main__ block, these are placeholders, or leave Python nothing to do."""
    match node:
        case ast.If(test=test):
            return ast.unparse(test).removeprefix("typing.") in NOT_FOR_TESTS
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
            return name.startswith("test_")
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
        case ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
            return True
    return isinstance(node, ast.Pass | ast.Global | ast.Nonlocal)
