"""What a teacher's tests ask of the code. A learner must write that, and nothing else."""

import ast
from collections.abc import Iterator

from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.source import (
    Function,
    get_defined_names,
    get_used_names,
    list_imports,
    parse,
)


def find_interface(code: Files, tests: Files) -> dict[str, list[str]]:
    """Return the modules that the tests use, each with the names that they take from it."""
    taken = {name for tree in _parse_all(tests) for name in _list_dotted_names(tree)}
    interface = {}
    for path in code:
        module = path.removesuffix(".py").replace("/", ".")
        defined = get_defined_names(parse(code[path])) if path.endswith(".py") else {}
        if names := [name for name in defined if f"{module}.{name}" in taken]:
            interface[path] = names
    return interface


def find_methods(code: Files, tests: Files) -> list[str]:
    """Return the methods of the code's classes that the tests call by name."""
    used = {name for tree in _parse_all(tests) for name in get_used_names(tree)}
    statements = [node for tree in _parse_all(code) for node in tree.body]
    classes = [node for node in statements if isinstance(node, ast.ClassDef)]
    methods = [node.name for owner in classes for node in owner.body if isinstance(node, Function)]
    return [name for name in dict.fromkeys(methods) if name in used]


def _parse_all(files: Files) -> list[ast.Module]:
    return [parse(files[path]) for path in files if path.endswith(".py")]


def _list_dotted_names(tree: ast.Module) -> Iterator[str]:
    """Yield what a file uses under its full name, such as mygame.leap.is_leap."""
    imported: dict[str, str] = {}
    for name in list_imports(tree):
        if name.member == "*":
            yield from (f"{name.module}.{used}" for used in get_used_names(tree))
        elif name.member or name.bound_as != name.package:
            imported[name.bound_as] = name.full_name
    yield from imported.values()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            first, _, rest = ast.unparse(node).partition(".")
            yield f"{imported.get(first, first)}.{rest}"
