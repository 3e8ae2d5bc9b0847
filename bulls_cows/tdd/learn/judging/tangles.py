"""Measure how tangled a function is."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from bulls_cows.tdd.running.outcome import SourceLine
from bulls_cows.tdd.running.source import Function, parse

DEEPEST = 2
LONGEST = 15
BLOCKS = (ast.If, ast.For, ast.While, ast.Try, ast.With, ast.Match)


@dataclass(frozen=True)
class Tangle:
    name: str
    line: SourceLine
    depth: int
    statements: int


def find_tangles(path: str, source: bytes) -> Iterator[Tangle]:
    for node in ast.walk(parse(source)):
        if isinstance(node, Function):
            inside = sum(isinstance(part, ast.stmt) for part in ast.walk(node)) - 1
            statements = inside - (ast.get_docstring(node) is not None)
            depth = _get_depth(node)
            if depth > DEEPEST or statements > LONGEST:
                yield Tangle(node.name, SourceLine(path, node.lineno), depth, statements)


def _get_depth(node: ast.AST) -> int:
    depths = [
        _get_depth(child) + (isinstance(child, BLOCKS) and not _is_elif(child, node))
        for child in ast.iter_child_nodes(node)
    ]
    return max(depths, default=0)


def _is_elif(node: ast.stmt, parent: ast.AST) -> bool:
    return isinstance(parent, ast.If) and node.col_offset == parent.col_offset
