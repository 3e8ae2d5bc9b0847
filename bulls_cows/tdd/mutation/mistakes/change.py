"""What every kind of mistake needs: a change, and the places of nodes in a file's text."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import accumulate

from bulls_cows.tdd.running.source import Function

Node = ast.expr | ast.stmt | ast.keyword | ast.pattern

TAKE_A_PATTERN = ("compile", "match", "fullmatch", "search", "findall", "finditer", "split", "sub")


class Mistake(StrEnum):
    BOUNDARY = "a wrong boundary"
    OPERATOR = "a wrong operator"
    NUMBER = "a number that is off by one"
    OPPOSITE = "the opposite of what was meant"
    GUARD = "a case left out"
    STEP = "a step left out"
    ENTRY = "an entry left out"
    TEXT = "a wrong text"
    PATTERN = "a wrong pattern"
    ARGUMENT = "a wrong argument"
    VARIABLE = "a wrong variable"
    RESULT = "a wrong value returned"


@dataclass(frozen=True)
class Change:
    kind: Mistake
    start: int  # In the file's bytes, which is how ast counts.
    end: int
    text: str


class Source:
    """A file's text and syntax tree, with the means to describe a change to one node."""

    def __init__(self, text: bytes, tree: ast.AST) -> None:
        self.text = text
        self.nodes = list(ast.walk(tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split(b"\n"))]

    @cached_property
    def definitions(self) -> dict[str, list[Function]]:
        """The functions by their names, and each `__init__` by that of its class."""
        found = defaultdict(list)
        for node in (node for node in self.nodes if isinstance(node, Function)):
            owner = self.parents[node] if node.name == "__init__" else node
            found[getattr(owner, "name", "")].append(node)
        return found

    @cached_property
    def members(self) -> list[list[str]]:
        """Names such as Suit.HEARTS, in a row for each class. It may be defined in another file."""
        rows = defaultdict(list)
        for node in self.nodes:
            match node, self.parents.get(node):
                case ast.Attribute(ast.Name(owner), name), _:
                    pass
                case ast.Assign([ast.Name(name)]), ast.ClassDef(owner):
                    pass
                case _:
                    continue
            if owner[0].isupper() and name.isupper():
                rows[owner].append(f"{owner}.{name}")
        return [list(dict.fromkeys(row)) for row in rows.values()]

    @cached_property
    def patterns(self) -> set[ast.AST]:
        """The expressions that are a regular expression or part of one, also by way of names."""
        waiting: list[ast.AST] = []
        values = defaultdict(list)
        for node in self.nodes:
            match node:
                case ast.Call(ast.Attribute(ast.Name("re"), name), [pattern, *_]):
                    waiting += [pattern] if name in TAKE_A_PATTERN else []
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ):
                    values[name].append(value)
        found = set()
        while waiting:
            found.add(node := waiting.pop())
            match node:
                case ast.Name(name) | ast.Attribute(attr=name):
                    waiting += values.pop(name, [])
                case ast.BinOp(left, ast.Add(), right):
                    waiting += [left, right]
                case ast.JoinedStr(parts):
                    waiting += [
                        part.value for part in parts if isinstance(part, ast.FormattedValue)
                    ]
        return found

    @cached_property
    def generators(self) -> set[ast.AST]:
        """The functions that have a `yield` in them."""
        functions = (node for node in self.nodes if isinstance(node, Function))
        kinds = {ast.Yield, ast.YieldFrom}
        return {function for function in functions if kinds & set(map(type, ast.walk(function)))}

    def start(self, node: Node) -> int:
        return self._line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: Node) -> int:
        return self._line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)

    def quote(self, node: Node) -> str:
        """Return a node's text, in brackets if it may need them in another place."""
        text = self.text[self.start(node) : self.end(node)].decode()
        is_loose = isinstance(node, ast.BoolOp | ast.IfExp | ast.Lambda | ast.NamedExpr | ast.Yield)
        return f"({text})" if is_loose or "\n" in text else text

    def replace(self, kind: Mistake, node: Node, text: str) -> Change:
        start = self.start(node)
        end = self.end(node)
        before = " " if self.text[start - 1 : start].isalpha() else ""  # As in `return[]`.
        after = " " if self.text[end : end + 1].isalpha() else ""
        return Change(kind, start, end, before + text + after)

    def swap_sign(
        self, kind: Mistake, left: Node, right: Node, old: str, new: str
    ) -> Iterator[Change]:
        """ast gives an operator no place. It is between its sides, with brackets and comments."""
        words = r"\s+".join(map(re.escape, old.split()))
        pattern = re.compile(f"#.*|({words})".encode())
        for found in pattern.finditer(self.text, self.end(left), self.start(right)):
            if found[1]:
                yield Change(kind, found.start(), found.end(), new)

    def leave_out(self, kind: Mistake, first: Node, last: Node) -> Iterator[Change]:
        """Take an item out of a list, with its comma. One in brackets of its own stays."""
        start = self.start(first)
        end = self.end(last)
        if self.text[start:end].count(b"(") != self.text[start:end].count(b")"):
            return
        before = self.text[max(start - 200, 0) : start]
        if comma := re.compile(rb" *, *").match(self.text, end):
            yield Change(kind, start, comma.end(), "")
        elif comma := re.search(rb",\s*\Z", before):
            yield Change(kind, start - (0 if b"\n" in comma[0] else len(comma[0])), end, "")


def get_callee(node: ast.AST | None) -> str:
    """Return the last name of what a call calls, or "" for any other node."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return ""


def are_same(first: ast.expr, other: ast.expr) -> bool:
    return ast.unparse(first) == ast.unparse(other)
