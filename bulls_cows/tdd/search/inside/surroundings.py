"""Find the functions in which a target can show, so that the search stays near them."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from bulls_cows.tdd.running.source import Function, get_used_names
from bulls_cows.tdd.search.inside.guard import Place
from bulls_cows.tdd.search.inside.records import Target
from bulls_cows.tdd.search.inside.values import list_constants
from bulls_cows.tdd.search.inside.versions import Trace

Trees = dict[str, ast.Module]


@dataclass(frozen=True)
class Surroundings:
    lines: set[Place]  # The target's own.
    functions: set[Place]  # The lines of those around the target, or else of those that read it.
    function_names: set[str]  # What those functions are called.
    acts_on_import: bool
    names: set[str]  # Those that the target's own lines use.
    constants: list[object]  # Likewise.
    further_constants: list[object]  # Those of the functions.
    has_a_mutant: bool

    def is_reached_by(self, trace: Trace) -> bool:
        """A mutant that acts on import is reached by every script."""
        is_everywhere = self.acts_on_import and self.has_a_mutant
        return is_everywhere or not self.lines.isdisjoint(trace.lines)

    def is_entered_by(self, trace: Trace) -> bool:
        return not self.functions.isdisjoint(trace.lines)


def find_surroundings(target: Target, trees: Trees) -> Surroundings:
    tree = trees[target.file]
    around = [node for node in _list_functions(tree) if target.first_line in _get_lines(node)]
    names = {function.name for function in around}
    on_top = (node for node in tree.body if isinstance(node, ast.Expr | ast.Assign))
    is_called_on_import = any(get_used_names(statement) & names for statement in on_top)
    is_a_default = any(function.lineno == target.first_line for function in around)
    functions = [(target.file, function) for function in around] or _find_readers(target, trees)
    own = [node for node in ast.walk(tree) if _is_on_lines(node, target)]
    classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    owners = {node.name for node in classes if target.first_line in _get_lines(node)}
    return Surroundings(
        lines={(target.file, line) for line in range(target.first_line, target.last_line + 1)},
        functions={(file, line) for file, function in functions for line in _get_lines(function)},
        function_names={_name(function, owners) for _, function in functions},
        acts_on_import=not around or is_a_default or is_called_on_import,
        names={node.id for node in own if isinstance(node, ast.Name)},
        constants=[node.value for node in own if isinstance(node, ast.Constant)],
        further_constants=[value for _, it in functions for value in list_constants(it)],
        has_a_mutant=bool(target.edit),
    )


def find_procedures(trees: Trees) -> set[str]:
    """Return the names of the functions that never return a value."""
    functions = [function for tree in trees.values() for function in _list_functions(tree)]
    with_a_result = {
        function.name
        for function in functions
        for node in ast.walk(function)
        if isinstance(node, ast.Return) and node.value and ast.unparse(node.value) != "None"
    }
    return {function.name for function in functions} - with_a_result


def find_attributes_read(trees: Trees) -> set[str]:
    nodes = (node for tree in trees.values() for node in ast.walk(tree))
    return {n.attr for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Load)}


def _is_on_lines(node: ast.AST, target: Target) -> bool:
    return isinstance(node, ast.expr) and target.first_line <= node.lineno <= target.last_line


def _name(function: Function, owners: set[str]) -> str:
    """A method such as __init__ goes by the name of its class."""
    return min(owners) if owners and function.name.endswith("__") else function.name


def _find_readers(target: Target, trees: Trees) -> list[tuple[str, Function]]:
    """Return the functions that use a name which the target sets, each with its file."""
    names = {
        node.id
        for node in ast.walk(trees[target.file])
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        if target.first_line <= node.lineno <= target.last_line
    }
    return [
        (file, function)
        for file, tree in trees.items()
        for function in _list_functions(tree)
        if names & get_used_names(function)
    ]


def _list_functions(tree: ast.Module) -> Iterator[Function]:
    return (node for node in ast.walk(tree) if isinstance(node, Function))


def _get_lines(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or 0) + 1)
