"""Find the functions in which a target can show, so that the search stays near them."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from bulls_cows.tdd.running.source import Function, get_used_names
from bulls_cows.tdd.search.inside.arguments import list_calls
from bulls_cows.tdd.search.inside.guard import Place
from bulls_cows.tdd.search.inside.records import Target

Trees = dict[str, ast.Module]


@dataclass(frozen=True)
class Surroundings:
    lines: set[Place]  # The target's own.
    functions: set[Place]  # The lines of those around the target, or else of those that read it.
    acts_on_import: bool


def find_surroundings(target: Target, trees: Trees) -> Surroundings:
    tree = trees[target.file]
    around = [node for node in _list_functions(tree) if target.first_line in _get_lines(node)]
    names = {function.name for function in around}
    on_top = (node for node in tree.body if isinstance(node, ast.Expr | ast.Assign))
    is_called_on_import = any(get_used_names(statement) & names for statement in on_top)
    is_a_default = any(function.lineno == target.first_line for function in around)
    places = {(target.file, line) for function in around for line in _get_lines(function)}
    return Surroundings(
        {(target.file, line) for line in range(target.first_line, target.last_line + 1)},
        places or _find_readers(target, trees),
        acts_on_import=not around or is_a_default or is_called_on_import,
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


def find_helpers(trees: Trees, words_of_tests: set[str]) -> set[str]:
    """Return the names that the code calls itself, and that no test mentions."""
    return {name for tree in trees.values() for name, _ in list_calls(tree)} - words_of_tests


def _find_readers(target: Target, trees: Trees) -> set[Place]:
    """Return the lines of the functions that use a name which the target sets."""
    names = {
        node.id
        for node in ast.walk(trees[target.file])
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        if target.first_line <= node.lineno <= target.last_line
    }
    return {
        (file, line)
        for file, tree in trees.items()
        for function in _list_functions(tree)
        if names & get_used_names(function)
        for line in _get_lines(function)
    }


def _list_functions(tree: ast.Module) -> Iterator[Function]:
    return (node for node in ast.walk(tree) if isinstance(node, Function))


def _get_lines(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or 0) + 1)
