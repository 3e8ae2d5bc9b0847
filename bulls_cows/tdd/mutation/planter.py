"""Make the mutants of a file: in a fixed order, and the same on every Python."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import decode_source

from bulls_cows.tdd.mutation.mistakes.change import Change, Mistake, Source, get_callee
from bulls_cows.tdd.mutation.mistakes.in_calls import (
    ONLY_FOR_SHOW,
    change_call,
    change_name,
    find_neighbours,
)
from bulls_cows.tdd.mutation.mistakes.in_expressions import change_expression
from bulls_cows.tdd.mutation.mistakes.in_statements import change_statement
from bulls_cows.tdd.mutation.mistakes.in_texts import change_text
from bulls_cows.tdd.mutation.statements import (
    Block,
    Statement,
    find_accepted_lines,
    list_statements,
)
from bulls_cows.tdd.running.job import Edit, Swap
from bulls_cows.tdd.running.source import Function

# Tests are not expected to notice these, nor the words of an error.
ASIDE = re.compile(
    r"debug|info|warn(ing)?|error|exception|critical|log|getLogger|basicConfig|sleep"
    r"|\w*(Error|Exception|Warning)|TypeVar|NewType|namedtuple|add_argument|ArgumentParser"
)
NOT_BEHAVIOUR = ("annotation", "returns", "decorator_list", "type_params", "bases", "type")
LONGEST_TABLE = 40  # A longer one gets bugs only in its first and last entries.


@dataclass(frozen=True)
class Mutant:
    edit: Edit
    kind: Mistake
    statement_lines: range
    function: str  # It is empty for a line that runs as the module is imported.
    swap: Swap | None = None  # The outermost function around it.


def plant(path: str, source: bytes) -> list[Mutant]:
    """Raise a SyntaxError if the file is not Python."""
    tree = read_tree(source)
    text = Source(decode_source(source).encode() + b"\n", tree)
    accepted = find_accepted_lines(source)
    get_neighbours = cache(lambda function: find_neighbours(function, text))
    mutants: dict[tuple[int, str], Mutant] = {}
    for statement in list_statements(tree):
        for change in _find_changes(statement, get_neighbours(statement.function), text):
            edit = _make_edit(path, text.text, change)
            lines = range(edit.line, edit.line + edit.old.count("\n") + 1)
            if edit.new != edit.old and accepted.isdisjoint(lines):
                name = statement.function.name if statement.function else ""
                mutant = Mutant(
                    edit, change.kind, statement.lines, name, _find_swap(statement, text)
                )
                mutants.setdefault((edit.line, edit.new), mutant)
    return sorted(mutants.values(), key=lambda mutant: mutant.edit.line)


def plant_crash(path: str, source: bytes, statement: Statement) -> Mutant:
    """Return a mutant that shows whether a statement runs: it raises an error just before."""
    line = statement.lines[0]
    old = decode_source(source).split("\n")[line - 1]
    indent = old.removesuffix(old.lstrip())
    new = f"{indent}elif 1 / 0: pass" if old.lstrip().startswith("elif") else f"{indent}1 / 0"
    return Mutant(Edit(path, line, old, f"{new}\n{old}"), Mistake.STEP, statement.lines, "")


def read_tree(source: bytes) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(decode_source(source))
        except (ValueError, RecursionError, MemoryError) as error:
            raise SyntaxError(str(error)) from None


def _find_changes(
    statement: Statement, neighbours: dict[str, str], source: Source
) -> Iterator[Change]:
    if _is_aside(statement.node, source):
        return
    yield from change_statement(statement, source)
    nodes = [] if isinstance(statement.node, ast.Raise) else list(_list_expressions(statement.node))
    for node in nodes:
        yield from change_expression(node, source)
        if isinstance(node, ast.Call):
            yield from change_call(node, source)
        elif isinstance(node, ast.Constant | ast.JoinedStr):
            yield from change_text(node, source)
    if not isinstance(statement.node, ast.Match):
        yield from change_name(nodes, neighbours, source)


def _is_aside(node: ast.stmt, source: Source) -> bool:
    owner = source.parents.get(source.parents[node])
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), _, keywords)):
            return any(ast.unparse(keyword).endswith("stderr") for keyword in keywords)
        case ast.Expr(ast.Call() | ast.Await() as call):
            is_in_an_error = isinstance(owner, ast.ClassDef) and ASIDE.fullmatch(owner.name)
            return bool(is_in_an_error) or _is_a_call_aside(getattr(call, "value", call))
        case ast.Assign([ast.Name(name)]) if name.startswith("__"):
            return True
        case ast.Assign([ast.Name(name)], ast.Constant(str()) | ast.JoinedStr()):
            return bool(re.search(rb"raise [\w.]+\(%s\b" % name.encode(), source.text))
        case ast.If(_, body, []):
            return all(_is_aside(inner, source) for inner in body)
    return isinstance(node, ast.Assert)


def _is_a_call_aside(node: ast.AST) -> bool:
    return bool(ASIDE.fullmatch(get_callee(node))) and not ast.unparse(node).startswith("math.")


def _list_expressions(node: ast.AST) -> Iterator[ast.expr]:
    """An f-string is not entered, since Pythons differ on the places within one."""
    if _is_a_call_aside(node) or (isinstance(node, ast.keyword) and node.arg in ONLY_FOR_SHOW):
        return
    if isinstance(node, ast.expr):
        yield node
    for field, value in ast.iter_fields(node):
        if field in NOT_BEHAVIOUR or isinstance(node, ast.JoinedStr):
            continue
        parts = value if isinstance(value, list) else [value]
        if len(parts) > LONGEST_TABLE:
            parts = [parts[0], parts[-1]]
        for part in parts:
            if isinstance(part, ast.match_case) and part.guard:
                yield from _list_expressions(part.guard)
            elif isinstance(part, ast.AST) and not isinstance(part, Block):
                yield from _list_expressions(part)


def _make_edit(path: str, text: bytes, change: Change) -> Edit:
    start = text.rfind(b"\n", 0, change.start) + 1
    end = text.index(b"\n", change.end)
    new = text[start : change.start] + change.text.encode() + text[change.end : end]
    return Edit(path, text.count(b"\n", 0, start) + 1, text[start:end].decode(), new.decode())


def _find_swap(statement: Statement, source: Source) -> Swap | None:
    around: list[ast.AST] = [source.parents[statement.node]]
    while around[0] in source.parents:
        around.insert(0, source.parents[around[0]])
    owner = ""
    for node in around:
        if isinstance(node, Function):
            first = min(part.lineno for part in [node, *node.decorator_list])
            # A generator that was made on import, and has not begun, would keep the old code.
            can_swap = node not in source.generators
            return Swap(node.name, first, node.end_lineno or first, owner) if can_swap else None
        owner = node.name if isinstance(node, ast.ClassDef) else owner
    return None
