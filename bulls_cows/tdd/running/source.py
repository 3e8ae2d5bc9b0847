"""Read Python files that may be broken, without running them."""

import ast
import re
import sys
import warnings
from collections.abc import Collection, Iterator
from threading import Lock
from typing import NamedTuple

PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"  # It decides what parses.

Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Function | ast.ClassDef

_one_at_a_time = Lock()  # The filter of warnings is shared by all threads.


def parse(source: bytes) -> ast.Module:
    """A file that cannot be read counts as empty. pytest will say what is wrong with it."""
    try:
        with _one_at_a_time, warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def get_line(source: bytes, number: int) -> str:
    line = b"".join(source.splitlines()[number - 1 : number])
    return line.decode("utf-8-sig", "replace").strip()


def find_definition(tree: ast.Module, names: list[str]) -> Definition | None:
    """Each name lies within the one before. The last definition of a name is the one that runs."""
    found = None
    body = tree.body
    for name in names:
        found = {node.name: node for node in body if isinstance(node, Definition)}.get(name)
        body = found.body if found else []
    return found


def get_used_names(tree: ast.AST) -> set[str]:
    return {
        node.id if isinstance(node, ast.Name) else node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Name | ast.Attribute)
    }


def get_defined_names(tree: ast.Module) -> dict[str, int]:
    """Return the names that a file defines at its left edge, each with its line."""
    names = {}
    for node in tree.body:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                names[node.name] = node.lineno
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                names[name] = node.lineno
    return names


def may_define(tree: ast.Module, name: str) -> bool:
    """Return False only if no line could give a module this name."""
    for node in ast.walk(tree):
        match node:
            case ast.alias(name=imported, asname=alias) if (alias or imported) in (name, "*"):
                return True
            case ast.Name(id=bound, ctx=ast.Store()) if bound == name:
                return True
    return name in get_defined_names(tree)


def defines_tests(source: bytes) -> bool:
    return (
        re.search(rb"^(\xef\xbb\xbf)?[ \t]*(async +)?def +test", source, re.MULTILINE) is not None
    )


def has_word(source: bytes, word: str) -> bool:
    return re.search(rb"\b%s\b" % re.escape(word.encode()), source) is not None


def get_aliases(tree: ast.Module, names: Collection[str]) -> dict[str, str]:
    """Return the other names that a file has for these, each with the one that it stands for."""
    aliases = {}
    for node in tree.body:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Name(id=other)):
                pass
            case ast.FunctionDef(name=name) if other := _get_callee(node):
                pass
            case _:
                continue
        if name in names and other not in names:
            aliases[other] = name
        elif other in names and name not in names:
            aliases[name] = other
    return aliases


def _get_callee(function: ast.FunctionDef) -> str:
    """Return the function that this one only hands its arguments to, if that is all it does."""
    match function.body[ast.get_docstring(function) is not None :]:
        case [ast.Return(ast.Call(ast.Name(id=callee), arguments, []))]:
            own = [argument.arg for argument in function.args.args]
            return callee if list(map(ast.unparse, arguments)) == own else ""
    return ""


class Import(NamedTuple):
    """One name that an import brings in. In `from a.b import c as d` these are a.b, c and d."""

    module: str  # It starts with a dot if the import is relative.
    member: str  # It is empty for `import a.b`.
    bound_as: str
    line: int

    @property
    def package(self) -> str:
        return self.module.partition(".")[0]

    @property
    def full_name(self) -> str:
        return f"{self.module}.{self.member}" if self.member else self.module


def list_imports(tree: ast.AST) -> Iterator[Import]:
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            if isinstance(node, ast.ImportFrom):
                module = "." * node.level + (node.module or "")
                yield Import(module, alias.name, alias.asname or alias.name, node.lineno)
            else:
                yield Import(
                    alias.name, "", alias.asname or alias.name.partition(".")[0], alias.lineno
                )


def get_imported_packages(tree: ast.AST) -> set[str]:
    """Return the first name of each module that a file imports, but for relative imports."""
    return {imported.package for imported in list_imports(tree)} - {""}


def get_imported_names(tree: ast.Module, package: str) -> dict[str, str]:
    """Return what a file imports from a package: by the name that it uses, the real one."""
    return {
        imported.bound_as: imported.member
        for imported in list_imports(tree)
        if imported.package == package and imported.member
    }


def may_import(source: bytes, name: str, sign: bytes = b"import") -> bool:
    """Go by the text, for a file that may be too broken to parse. A line must match the sign."""
    statements = source.replace(b"(\n", b"(").replace(b",\n", b",").splitlines()
    lines = (line.partition(b"#")[0] for line in statements if re.search(sign, line))
    return has_word(b"\n".join(lines), name)
