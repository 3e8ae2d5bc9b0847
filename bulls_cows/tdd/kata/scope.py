"""The part of a project's code that a hunt is asked to keep to."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.running.source import find_definition, parse


@dataclass(frozen=True)
class Scope:
    """A file in which bugs are to be planted, or some lines of it."""

    path: str
    lines: range = range(sys.maxsize)

    def __contains__(self, line: int) -> bool:
        return line in self.lines


def read_scopes(project: Project, operand: str) -> list[Scope]:
    """Take a folder, a file, or such as shop.py::Cart::add. Raise a ValueError if it is none."""
    file, _, name = operand.partition("::")
    place = Path(file).resolve()
    if not place.exists():
        raise ValueError(f"there is no file {file!r}")
    candidates = project.code_files if place.is_dir() else project.python_files
    paths = [path for path in candidates if (project.root / path).resolve().is_relative_to(place)]
    if not paths:
        raise ValueError(f"{file!r} holds no Python code of the project in {project.root}")
    if paths[0] in project.test_files or Path(paths[0]).name == "conftest.py":
        raise ValueError(f"{file!r} belongs to the tests. Name the code that they test.")
    if not name:
        return list(map(Scope, paths))
    definition = find_definition(parse(project.files[paths[0]]), re.split(r"::|\.", name))
    if definition is None or place.is_dir():
        raise ValueError(f"{file!r} defines no {name}. Name a method as in FILE::Cart::add.")
    return [Scope(paths[0], range(definition.lineno, (definition.end_lineno or 0) + 1))]
