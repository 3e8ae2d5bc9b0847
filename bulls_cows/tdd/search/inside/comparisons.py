"""See how far apart the two sides of each comparison were, so that a search can aim at a tie."""

import ast
from datetime import date, timedelta
from typing import Any

from bulls_cows.tdd.running.inside.outlines import NUMBERS
from bulls_cows.tdd.search.inside.guard import Place

HOOK = "__compared__"
Site = tuple[Place, int, bool]  # A line, a column, and whether it is the first time there.


class Gauge:
    def __init__(self) -> None:
        self.gaps: dict[Site, float] = {}
        self.texts: dict[Place, tuple[str, ...]] = {}  # The latest that were compared on a line.
        self._left: dict[tuple[Place, int], Any] = {}

    def note(self, place: Place, column: int, is_first: bool, value: Any) -> Any:
        """The code calls this for each side in turn. The column is that of the whole comparison."""
        left = self._left.get((place, column))
        self._left[place, column] = value
        if is_first:
            return value
        if type(left) is str and type(value) is str:
            self.texts[place] = (left, value)
        elif (gap := _measure(left, value)) is not None:
            self.gaps.setdefault((place, column, True), gap)
            self.gaps[place, column, False] = gap
        return value


def _measure(left: Any, right: Any) -> float | None:
    try:
        if type(left) in NUMBERS and type(right) in NUMBERS:
            return float(left) - float(right)
        if isinstance(left, date | timedelta):
            return float((left - right) / timedelta(days=1))
    except (TypeError, ValueError, ArithmeticError):
        pass
    return None


def add_gauges(tree: ast.Module, path: str) -> ast.Module:
    """`a < b` becomes `note(a) < note(b)`, and so do the two arguments of min and max."""

    def wrap(node: ast.expr, side: ast.expr, is_first: bool) -> ast.expr:
        place = [(path, node.lineno), node.col_offset, is_first]
        call = ast.Call(ast.Name(HOOK, ast.Load()), [*map(ast.Constant, place), side], [])  # type: ignore[arg-type]
        return ast.copy_location(call, side)

    for node in list(ast.walk(tree)):
        match node:
            case ast.Compare(left, _, others):
                node.left = wrap(node, left, True)
                node.comparators = [wrap(node, other, False) for other in others]
            case ast.Call(ast.Name("min" | "max"), [one, other]):
                if not isinstance(one, ast.Starred) and not isinstance(other, ast.Starred):
                    node.args = [wrap(node, one, True), wrap(node, other, False)]
    return ast.fix_missing_locations(tree)
