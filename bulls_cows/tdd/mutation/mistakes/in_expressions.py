"""Mistakes in operators, numbers and tables."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from bulls_cows.tdd.mutation.mistakes.change import Change, Mistake, Source, get_callee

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
    ast.BitAnd: ("&", "|"),
    ast.BitOr: ("|", "&"),
}
NOT_NUMBERS = ast.JoinedStr | ast.List | ast.Tuple | ast.ListComp


def change_expression(node: ast.expr, source: Source) -> Iterator[Change]:
    match node:
        case ast.Compare(first, operators, others):
            for operator, sides in zip(operators, pairwise([first, *others]), strict=True):
                if type(operator) not in BOUNDARIES or not _only_chooses(node, source):
                    yield from change_sign(operator, *sides, source)
        case ast.BoolOp(joiner, values):
            for sides in pairwise(values):
                yield from change_sign(joiner, *sides, source)
            word = " and " if isinstance(joiner, ast.And) else " or "
            for dropped in values:
                rest = [source.quote(value) for value in values if value is not dropped]
                yield source.replace(Mistake.GUARD, node, word.join(rest))
        case ast.BinOp(left, sign, right) if not is_no_number(node):
            yield from change_sign(sign, left, right, source)
        case ast.UnaryOp(ast.Not(), operand):
            yield source.replace(Mistake.OPPOSITE, node, source.quote(operand))
        case ast.UnaryOp(ast.USub(), operand) if not isinstance(operand, ast.Constant):
            at = source.start(node)
            yield Change(Mistake.OPPOSITE, at, at + 1, " " * source.text[at - 1 : at].isalpha())
        case ast.IfExp(test) if not isinstance(test, ast.Constant):
            yield from (
                source.replace(Mistake.GUARD, test, constant) for constant in ("True", "False")
            )
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            tests = [test for loop in node.generators for test in loop.ifs]
            yield from (source.replace(Mistake.GUARD, test, "True") for test in tests)
        case ast.Constant(bool(truth)):
            yield source.replace(Mistake.OPPOSITE, node, str(not truth))
        case ast.Constant(int(number) | float(number)) if number < 10**15:
            for step in _list_steps(node, number, source):
                yield source.replace(Mistake.NUMBER, node, str(round(number + step, 12)))
        case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set() | ast.Dict():
            yield from _leave_out_entries(node, source)


def change_sign(
    operator: ast.AST, left: ast.expr, right: ast.expr, source: Source
) -> Iterator[Change]:
    if type(operator) in OPERATORS:
        kind = Mistake.BOUNDARY if type(operator) in BOUNDARIES else Mistake.OPERATOR
        yield from source.swap_sign(kind, left, right, *OPERATORS[type(operator)])


def is_no_number(node: ast.expr) -> bool:
    """To subtract texts only crashes, and such a bug teaches nothing."""
    match node:
        case ast.BinOp(left, _, right):
            return is_no_number(left) or is_no_number(right)
        case ast.Constant(str() | bytes()):
            return True
    return isinstance(node, NOT_NUMBERS) or get_callee(node) in ("str", "join", "format")


def _only_chooses(test: ast.Compare, source: Source) -> bool:
    """In `if a > b: b = a`, and in `a if a > b else b`, it makes no difference who wins a tie."""
    match source.parents[test]:
        case ast.If(_, [ast.Assign([first], other)], []) | ast.IfExp(_, first, other):
            pass
        case ast.If(_, [ast.Return(ast.expr() as first)], [ast.Return(ast.expr() as other)]):
            pass
        case _:
            return False
    return {*map(ast.unparse, (first, other))} == {
        *map(ast.unparse, (test.left, *test.comparators))
    }


def _list_steps(node: ast.expr, number: float, source: Source) -> list[int]:
    """One of the two is left out where it is the same as a wrong boundary, or surely harmless."""
    sign = 1
    parent = source.parents[node]
    if isinstance(parent, ast.UnaryOp) and isinstance(parent.op, ast.USub):
        sign = -1
        node = parent
        parent = source.parents[node]
    steps = [1, -1]
    match parent:
        case ast.Compare(first, operators, others) if isinstance(number, int):
            sides = [first, *others]
            place = sides.index(node)
            operator = type(operators[max(place - 1, 0)])
            if operator in BOUNDARIES:  # `x < 5` has become `x <= 5`, which is `x < 6`.
                has_been_raised = (operator in (ast.Lt, ast.GtE)) == (place > 0)
                steps = [-sign if has_been_raised else sign]
            if number == 0 and "len" in map(get_callee, sides):
                steps = [step for step in steps if step > 0]
        case ast.BinOp(_, ast.Div() | ast.FloorDiv() | ast.Mod(), divisor) if divisor is node:
            steps = [step for step in steps if number + step]
        case ast.BinOp(base, ast.Pow()) if base is node and number < 1:
            steps = [1]  # A minus sign would need brackets.
        case ast.AugAssign(op=ast.Add() | ast.Sub()) if number == 1:
            steps = [1]  # To add 0 is to leave the step out.
    return [step for step in steps if sign > 0 or number + step >= 0]


def _leave_out_entries(
    table: ast.List | ast.Tuple | ast.Set | ast.Dict, source: Source
) -> Iterator[Change]:
    """A tuple is mostly a record, which a missing part only breaks."""
    parent = source.parents[table]
    if isinstance(table, ast.Dict):
        entries = [(key, value) for key, value in zip(table.keys, table.values, strict=True) if key]
    elif isinstance(table, ast.Tuple) and not _is_a_collection(table, parent):
        entries = []
    else:
        entries = [(item, item) for item in table.elts]
    texts = [ast.unparse(first) for first, _ in entries]
    for place, (first, last) in enumerate(entries if len(entries) > 1 else []):
        if isinstance(table, ast.Tuple) and len(entries) == 2:
            rest = source.quote(entries[1 - place][0])
            yield source.replace(Mistake.ENTRY, table, f"({rest},)")
        elif texts[place] not in texts[:place]:
            yield from source.leave_out(Mistake.ENTRY, first, last)


def _is_a_collection(table: ast.Tuple, parent: ast.AST) -> bool:
    match parent:
        case ast.Compare(_, [ast.In() | ast.NotIn()], [right]) | ast.For(_, right):
            return right is table
        case ast.Assign([ast.Name(name)]):
            return name.isupper()
    return False
