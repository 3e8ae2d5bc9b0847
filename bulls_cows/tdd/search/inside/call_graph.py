"""Which of the code's functions use which, as far as their names tell."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator

from bulls_cows.tdd.running.source import Function, get_defined_names, get_used_names
from bulls_cows.tdd.search.inside.arguments import list_calls


class CallGraph:
    """Tells helpers from entry points. Methods with one name are taken for one method."""

    def __init__(self, trees: Collection[ast.Module]) -> None:
        """A function or a class is also used where it is only named, as in `key=rank`."""
        on_top = {name for tree in trees for name in get_defined_names(tree)}
        self._uses: dict[str, set[str]] = defaultdict(set)
        for name, node in (pair for tree in trees for pair in _list_definitions(tree.body)):
            named = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
            self._uses[name] |= (named & on_top) | {callee for callee, _ in list_calls(node)}

    def find_helpers(self, words_of_tests: set[str]) -> set[str]:
        """Return the names that the tests never mention, but get to through other code."""
        reached = set(words_of_tests)
        while more := {used for name in reached for used in self._uses.get(name, ())} - reached:
            reached |= more
        return reached - words_of_tests

    def find_callers(self, names: set[str]) -> set[str]:
        """Return these names, and all that lead to one of them."""
        callers = set(names)
        while more := {name for name in self._uses if self._uses[name] & callers} - callers:
            callers |= more
        return callers


def _list_definitions(body: list[ast.stmt], owner: str = "") -> Iterator[tuple[str, ast.AST]]:
    """Nobody calls a method such as __init__ by its name, so it counts as its class."""
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from _list_definitions(node.body, node.name)
        elif isinstance(node, Function):
            name = owner if owner and node.name.endswith("__") else node.name
            yield from ((name, statement) for statement in node.body)
        elif isinstance(node, ast.Assign):
            yield from ((name, node) for target in node.targets for name in get_used_names(target))
