"""What the code itself says about a target: where it can show, and with which values."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from bulls_cows.tdd.running.source import Function, get_used_names
from bulls_cows.tdd.search.inside.guard import Place
from bulls_cows.tdd.search.inside.records import Target
from bulls_cows.tdd.search.inside.values import Pool

Trees = dict[str, ast.Module]


@dataclass(frozen=True)
class Surroundings:
    functions: set[Place]  # The lines of those around the target, or else of those that read it.
    acts_on_import: bool
    words: list[str]  # Texts that are likely to matter to it.


def find_surroundings(target: Target, trees: Trees) -> Surroundings:
    tree = trees[target.file]
    own = [target.edit.line] if target.edit else range(target.first_line, target.last_line + 1)
    around = [one for one in _list_functions(tree) if target.first_line in _get_lines(one)]
    callers = [
        statement
        for statement in tree.body
        if isinstance(statement, ast.Expr | ast.Assign)
        and get_used_names(statement) & {function.name for function in around}
    ]
    sources = [*own, *(line for statement in callers for line in _get_lines(statement))]
    words = find_constants(trees, {(target.file, line) for line in sources}).texts
    is_a_default = any(function.lineno == target.first_line for function in around)
    places = {(target.file, line) for function in around for line in _get_lines(function)}
    return Surroundings(
        places or _find_readers(target, trees),
        acts_on_import=not around or is_a_default or bool(callers),
        words=list(dict.fromkeys(words)),
    )


def find_constants(trees: Trees, places: set[Place]) -> Pool:
    return Pool().add(
        node.value
        for file in sorted({file for file, _ in places})
        for node in ast.walk(trees[file])
        if isinstance(node, ast.Constant) and (file, node.lineno) in places
    )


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
