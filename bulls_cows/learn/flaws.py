"""Find tests that look green but prove nothing, by reading them."""

import ast
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from bulls_cows.learn.course import Files

Function = ast.FunctionDef | ast.AsyncFunctionDef


class Flaw(NamedTuple):
    file: str
    line: int
    message: str
    advice: str
    empty_test: str = ""  # The name of a test that asserts nothing, and so earns nothing.


def find_flaws(files: Files, test_files: list[str]) -> list[Flaw]:
    trees = {path: _parse(files[path]) for path in files if not path.startswith("mygame/")}
    checkers = _find_checkers(list(trees.values()))
    flaws = []
    for path in test_files:
        tree = trees.get(path) or _parse(b"")
        found = [*_read_block(tree.body, checkers, _get_names(tree)), *_find_wrong_imports(tree)]
        flaws += sorted(flaw._replace(file=path) for flaw in found)
    return flaws


def _parse(source: bytes) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):  # The run will fail, and explain it.
        return ast.Module([], [])


def _get_names(tree: ast.AST) -> set[str]:
    return {
        node.id if isinstance(node, ast.Name) else node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Name | ast.Attribute)
    }


def _find_checkers(trees: list[ast.Module]) -> set[str]:
    """Return the names of the helper functions that assert, themselves or through another."""
    functions = [node for tree in trees for node in ast.walk(tree) if isinstance(node, Function)]
    checkers: set[str] = set()
    while more := {f.name for f in functions if _asserts(f, checkers)} - checkers:
        checkers |= more
    return checkers


def _asserts(function: Function, checkers: set[str]) -> bool:
    return any(
        isinstance(node, ast.Assert) and not _is_always_true(node) for node in ast.walk(function)
    ) or any(
        name in checkers or name.lower().startswith("assert") or name in ("raises", "fail")
        for name in _get_names(function)
    )


def _is_always_true(check: ast.Assert) -> bool:
    if isinstance(check.test, ast.Constant):
        return bool(check.test.value)  # `if wrong: assert False` is a real check.
    return isinstance(check.test, ast.Tuple) or not _get_names(check.test)


def _read_block(body: list[ast.stmt], checkers: set[str], used: set[str]) -> Iterator[Flaw]:
    """Read the top of a file, or of a class."""
    seen = set()
    for node in body:
        if isinstance(node, ast.Assert):
            message = "This assert is outside any test, so pytest does not count it."
            yield Flaw("", node.lineno, message, "Indent it under a line `def test_...():`.")
        if not isinstance(node, Function | ast.ClassDef):
            continue
        if node.name in seen and node.name.lower().startswith("test"):
            message = f"There are two tests named {node.name}, and Python keeps only the last."
            yield Flaw("", node.lineno, message, "Give each a name of its own.")
        seen.add(node.name)
        if isinstance(node, ast.ClassDef):
            yield from _read_class(node, checkers, used)
        elif not any("fixture" in _get_names(mark) for mark in node.decorator_list):
            yield from _read_function(node, checkers, used)


def _read_class(node: ast.ClassDef, checkers: set[str], used: set[str]) -> Iterator[Flaw]:
    if node.name.startswith("Test") or node.bases or node.name in used:
        yield from _read_block(node.body, checkers, used)
    elif any(isinstance(f, Function) and f.name.startswith("test") for f in node.body):
        message = f"pytest never looks inside {node.name}: its name must start with Test."
        yield Flaw("", node.lineno, message, "Rename the class.")


def _read_function(node: Function, checkers: set[str], used: set[str]) -> Iterator[Flaw]:
    if not node.name.startswith("test"):
        if node.name in checkers and node.name not in used and not node.decorator_list:
            message = f"pytest never runs {node.name}: a test's name must start with test_."
            yield Flaw("", node.lineno, message, "Rename it.")
        return
    for inner in node.body:
        if isinstance(inner, Function) and inner.name.startswith("test") and inner.name not in used:
            message = f"{inner.name} is indented inside another test, so it never runs."
            yield Flaw("", inner.lineno, message, "Move its `def` to the left edge.")
    empty_test = "" if _asserts(node, checkers) else node.name
    advice = "Compare what your code returns with what you expect: `assert a == b`."
    checks = [check for check in ast.walk(node) if isinstance(check, ast.Assert)]
    if tuples := [check for check in checks if isinstance(check.test, ast.Tuple)]:
        message = "With brackets and a comma, an assert always passes."
        yield Flaw("", tuples[0].lineno, message, advice, empty_test)
    elif empty_test and checks:
        yield Flaw(
            "", checks[0].lineno, "This assert never looks at your code.", advice, empty_test
        )
    elif empty_test:
        message = f"{node.name} has no assert, so it proves nothing."
        yield Flaw("", node.lineno, message, advice, empty_test)


def _find_wrong_imports(tree: ast.Module) -> Iterator[Flaw]:
    for node in tree.body:
        is_import = isinstance(node, ast.Import | ast.ImportFrom)
        if is_import and ast.unparse(node).split()[1].startswith("bulls_cows"):
            message = "This imports the finished game. Your own code is in mygame."
            yield Flaw("", node.lineno, message, "Import from `mygame`.")
