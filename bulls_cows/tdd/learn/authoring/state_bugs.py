"""Two common bugs in what an object keeps: a refused call that changes it, and shared state.

In much code they would change nothing, so the hunt in a kata does not plant them. A lesson gets
one only if its own tests catch it.
"""

import ast
import re
from collections.abc import Iterator

from bulls_cows.tdd.learn.authoring.bug_choice import Candidate
from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.running.source import Function, parse


def list_late_refusals(path: str, source: bytes, names: set[str]) -> Iterator[Candidate]:
    """In each, a function takes a later step before it raises an error or returns early.

    `names` are those of the functions, classes and methods that the tests call.
    """
    lines = source.splitlines()
    for function in ast.walk(parse(source)):
        if isinstance(function, Function) and function.name in names:
            name = f"a change that {function.name} should not make"
            for refusal, step in _pair_refusals_with_steps(function):
                old = lines[refusal.lineno - 1]
                before = old[: refusal.col_offset].decode()
                rest = old[refusal.col_offset :].decode()
                new = f"{before}{ast.unparse(step)}; {rest}"
                yield Candidate(Edit(path, refusal.lineno, old.decode(), new), name)


def list_shared_state(path: str, source: bytes, names: set[str]) -> Iterator[Candidate]:
    """In each, one attribute belongs to the class, where every object should have its own."""
    lines = source.splitlines()
    for owner in parse(source).body:
        if isinstance(owner, ast.ClassDef) and owner.name in names:
            name = f"state that all {owner.name} objects share"
            old = b"\n".join(lines[owner.lineno - 1 : owner.end_lineno]).decode()
            for attribute in dict.fromkeys(_list_attributes_set(owner)):
                new = re.sub(rf"\bself(?=\.{attribute}\b)", "type(self)", old)
                yield Candidate(Edit(path, owner.lineno, old, new), name)


def _pair_refusals_with_steps(function: Function) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    for place, statement in enumerate(function.body):
        match statement:
            case ast.If(body=[*_, ast.Raise() | ast.Return() as refusal], orelse=[]):
                steps = filter(_may_change_an_object, function.body[place + 1 :])
                yield from ((refusal, step) for step in steps)


def _may_change_an_object(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign([target]) | ast.AugAssign(target) | ast.Delete([target]):
            return isinstance(target, ast.Attribute | ast.Subscript)
        case ast.Expr(ast.Call(ast.Attribute())):
            return True
    return False


def _list_attributes_set(owner: ast.ClassDef) -> Iterator[str]:
    for node in ast.walk(owner):
        match node:
            case ast.Attribute(ast.Name("self"), attribute, ast.Store()):
                yield attribute
