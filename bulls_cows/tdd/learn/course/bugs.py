"""The wrong versions of a lesson's code. Each is told as a change to the right one."""

import ast
from dataclasses import dataclass, field
from pathlib import Path

from bulls_cows.tdd.learn.course.settings import BugSettings
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.snapshot import read_source
from bulls_cows.tdd.running.source import get_defined_names, parse


@dataclass(frozen=True)
class Bug:
    name: str
    hints: list[str]  # The rule, the symptom, an input.
    code: Files
    # Only for a bug that was planted: a call on which it goes wrong, or else words for such calls.
    call: str = field(default="", compare=False)
    words: str = field(default="", compare=False)


def read_bug_file(path: Path, code: Files) -> Bug | None:
    """Append the file to the module whose function or class it redefines, if there is one."""
    source = read_source(path)
    tree = parse(source)
    hints = (ast.get_docstring(tree) or "").splitlines()
    for name in reversed(get_defined_names(tree)):  # Any helpers come first.
        for module in code:
            if name in get_defined_names(parse(code[module])):
                changed = {module: code[module] + b"\n" + source}
                return Bug(path.stem.replace("_", " "), hints, code | changed)
    return None


def read_bug_table(table: BugSettings, code: Files, modules: list[str]) -> Bug | None:
    """Put `new` in place of `old`, if that stands in these modules just once."""
    old = table.old.encode()
    if sum(code[module].count(old) for module in modules) != 1:
        return None
    changed = {module: code[module].replace(old, table.new.encode()) for module in modules}
    return Bug(table.name, table.hints, code | changed)
