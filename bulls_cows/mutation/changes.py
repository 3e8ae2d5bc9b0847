"""The mistakes that people make, each told as a change to one piece of a statement's text."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate, pairwise

from bulls_cows.mutation.statements import Block


class Mistake(StrEnum):
    BOUNDARY = "a wrong boundary"
    OPERATOR = "a wrong operator"
    NUMBER = "a number that is off by one"
    OPPOSITE = "the opposite of what was meant"
    GUARD = "a case left out"
    STEP = "a step left out"
    RESULT = "a wrong value returned"


BOUNDARIES = {ast.Lt: ("<", "<="), ast.LtE: ("<=", "<"), ast.Gt: (">", ">="), ast.GtE: (">=", ">")}
OPERATORS = BOUNDARIES | {
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.In: ("in", "not in"),
    ast.NotIn: ("not in", "in"),
    ast.Is: ("is", "is not"),
    ast.IsNot: ("is not", "is"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.Mult: ("*", "+"),
    ast.Div: ("/", "//"),
    ast.FloorDiv: ("//", "/"),
    ast.Mod: ("%", "//"),
    ast.Pow: ("**", "*"),
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
TIDYING_METHODS = ("lower", "upper", "casefold", "title", "strip", "lstrip", "rstrip", "replace")
# Tests are not expected to notice these.
ASIDES = ("print", "sleep", "debug", "info", "warning", "warn", "error", "exception", "log")
NOT_BEHAVIOUR = ("annotation", "returns", "decorator_list", "type_params")
NOT_NUMBERS = ast.JoinedStr | ast.List | ast.Tuple | ast.ListComp
LONGEST_TABLE = 8  # A longer one gets bugs only in its first and last entries.


@dataclass(frozen=True)
class Change:
    kind: Mistake
    start: int  # In the file's bytes, which is how ast counts.
    end: int
    text: str


class Changer:
    def __init__(self, source: bytes) -> None:
        self._source = source
        self._line_starts = [0, *accumulate(len(line) + 1 for line in source.split(b"\n"))]

    def find_changes(self, statement: ast.stmt) -> Iterator[Change]:
        """The words of an error, or of a log, are left alone."""
        if isinstance(statement, ast.Raise | ast.Assert) or _is_aside(statement):
            return
        yield from self._change_statement(statement)
        for node in _list_expressions(statement):
            yield from self._change_operators(node)
            yield from self._change_value(node)

    def _change_statement(self, node: ast.stmt) -> Iterator[Change]:
        match node:
            case ast.If(test=test, orelse=[]):
                yield self._replace(Mistake.GUARD, test, "False")
            case ast.If(test=ast.Name() | ast.Call() | ast.Attribute() as test):
                yield Change(Mistake.OPPOSITE, self._start(test), self._start(test), "not ")
            case ast.Return(ast.Constant(bool() | int() | float() | None)):
                pass
            case ast.Return(ast.expr() as value):
                yield self._replace(Mistake.RESULT, value, "None")
            case ast.Expr(ast.Call()):
                yield self._replace(Mistake.STEP, node, "pass")
            case ast.Break():
                yield self._replace(Mistake.OPPOSITE, node, "continue")
            case ast.Continue():
                yield self._replace(Mistake.OPPOSITE, node, "break")
            case ast.AugAssign(target, operator, value) if not _is_no_number(value):
                yield from self._swap(operator, target, value)

    def _change_operators(self, node: ast.expr) -> Iterator[Change]:
        match node:
            case ast.Compare(first, operators, others):
                for operator, sides in zip(operators, pairwise([first, *others]), strict=True):
                    yield from self._swap(operator, *sides)
            case ast.BoolOp(joiner, values):
                for sides in pairwise(values):
                    yield from self._swap(joiner, *sides)
            case ast.BinOp(left, sign, right) if not _is_no_number(node):
                yield from self._swap(sign, left, right)
            case ast.UnaryOp(ast.Not()):
                after = self._source[self._start(node) : self._end(node)].removeprefix(b"not")
                yield self._replace(Mistake.OPPOSITE, node, after.decode().lstrip(" "))

    def _change_value(self, node: ast.expr) -> Iterator[Change]:
        match node:
            case ast.Constant(bool(truth)):
                yield self._replace(Mistake.OPPOSITE, node, str(not truth))
            case ast.Constant(int(number) | float(number)) if number < 10**15:
                yield self._replace(Mistake.NUMBER, node, str(round(number + 1, 12)))
            case ast.Call(ast.Name(name) as function) if name in OPPOSITES:
                yield self._replace(Mistake.OPPOSITE, function, OPPOSITES[name])
            case ast.Call(ast.Name("abs") as function, [_]):
                yield self._replace(Mistake.STEP, function, "")
            case ast.Call(ast.Name("sorted" | "reversed") as function, [_], []):
                yield self._replace(Mistake.STEP, function, "list")
            case ast.Call(ast.Attribute(attr=name) as method) if name in TIDYING_METHODS:
                dot = self._source.rindex(b".", 0, self._end(method))
                yield Change(Mistake.STEP, dot, self._end(node), "")

    def _swap(self, operator: ast.AST, left: ast.expr, right: ast.expr) -> Iterator[Change]:
        """ast gives an operator no place. It is between its sides, with brackets and comments."""
        if type(operator) not in OPERATORS:
            return
        old, new = OPERATORS[type(operator)]
        kind = Mistake.BOUNDARY if type(operator) in BOUNDARIES else Mistake.OPERATOR
        words = r"\s+".join(map(re.escape, old.split()))
        pattern = re.compile(f"#.*|({words})".encode())
        for found in pattern.finditer(self._source, self._end(left), self._start(right)):
            if found[1]:
                yield Change(kind, found.start(), found.end(), new)

    def _replace(self, kind: Mistake, node: ast.expr | ast.stmt, text: str) -> Change:
        start = self._start(node)
        touches_a_word = self._source[start - 1 : start].isalpha()  # As in `return[]`.
        return Change(kind, start, self._end(node), f" {text}" if touches_a_word else text)

    def _start(self, node: ast.expr | ast.stmt) -> int:
        return self._line_starts[node.lineno - 1] + node.col_offset

    def _end(self, node: ast.expr | ast.stmt) -> int:
        return self._line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)


def _list_expressions(node: ast.AST) -> Iterator[ast.expr]:
    """An f-string is not entered, since Pythons differ on the places within one."""
    if isinstance(node, ast.expr):
        yield node
    for field, value in ast.iter_fields(node):
        if field in NOT_BEHAVIOUR or isinstance(node, ast.JoinedStr):
            continue
        parts = value if isinstance(value, list) else [value]
        if len(parts) > LONGEST_TABLE:
            parts = [parts[0], parts[-1]]
        for part in parts:
            if isinstance(part, ast.AST) and not isinstance(part, Block):
                yield from _list_expressions(part)


def _is_aside(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Name(name) | ast.Attribute(attr=name))):
            return name in ASIDES
        case ast.Assign([ast.Name(name)]):
            return name.startswith("__")
    return False


def _is_no_number(node: ast.expr) -> bool:
    """To subtract texts only crashes, and such a bug teaches nothing."""
    match node:
        case ast.BinOp(left, _, right):
            return _is_no_number(left) or _is_no_number(right)
        case ast.Constant(str() | bytes()):
            return True
    return isinstance(node, NOT_NUMBERS)
