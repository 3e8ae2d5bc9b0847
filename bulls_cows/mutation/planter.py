"""Make the bugs of a file: in a fixed order, and the same on every Python."""

import ast
import warnings
from dataclasses import dataclass
from importlib.util import decode_source

from bulls_cows.mutation.changes import Change, Changer, Mistake
from bulls_cows.mutation.statements import Statement, list_statements
from bulls_cows.running.job import Edit


@dataclass(frozen=True)
class Mutant(Edit):
    kind: Mistake
    statement_lines: range
    function: str  # It is empty for a line that runs as the module is imported.

    @property
    def edit(self) -> Edit:
        return Edit(self.file, self.line, self.old, self.new)


def plant(path: str, source: bytes) -> list[Mutant]:
    """Raise a SyntaxError if the file is not Python."""
    tree = read_tree(source)
    text = decode_source(source).encode()
    changer = Changer(text)
    bugs = (
        _make_bug(path, text, statement, change)
        for statement in list_statements(tree)
        for change in changer.find_changes(statement.node)
    )
    distinct = {(bug.line, bug.new): bug for bug in bugs if bug.new != bug.old}
    return sorted(distinct.values(), key=lambda bug: bug.line)


def read_tree(source: bytes) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(decode_source(source))
        except (ValueError, RecursionError, MemoryError) as error:
            raise SyntaxError(str(error)) from None


def _make_bug(path: str, text: bytes, statement: Statement, change: Change) -> Mutant:
    start = text.rfind(b"\n", 0, change.start) + 1
    end = (text + b"\n").index(b"\n", change.end)
    new = text[start : change.start] + change.text.encode() + text[change.end : end]
    return Mutant(
        path,
        text.count(b"\n", 0, start) + 1,
        text[start:end].decode(),
        new.decode(),
        change.kind,
        statement.lines,
        statement.function.name if statement.function else "",
    )
