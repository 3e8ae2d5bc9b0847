"""List every slip in a project at once, and say which of them lose a check for certain."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from bulls_cows.tdd.kata.project import BESIDE_THE_CODE, Project
from bulls_cows.tdd.running.outcome import Run, Status, TestId
from bulls_cows.tdd.running.source import (
    Definition,
    defines_tests,
    get_defined_names,
    get_used_names,
    list_imports,
    parse,
)
from bulls_cows.tdd.verdicts.dead_lines import find_dead_lines
from bulls_cows.tdd.verdicts.slip_kinds import Slip, SlipKind
from bulls_cows.tdd.verdicts.slips import SlipFinder, drops_a_comparison

CANNOT_FAIL = (SlipKind.NO_ASSERT, SlipKind.CONSTANT, SlipKind.TUPLE)
NEVER_RUN = (
    *(SlipKind.FUNCTION_NAME, SlipKind.NESTED),
    *(SlipKind.CLASS_NAME, SlipKind.CLASS_WITH_INIT),
)


@dataclass(frozen=True)
class ListedSlip:
    test: str  # The name of the function or class, or else the path of the file.
    text: str  # Whole sentences, which start with the place.
    loses_a_check: bool = False  # Otherwise it may well be meant.


def list_slips(project: Project, run: Run) -> list[ListedSlip]:
    """Those that lose a check come first."""
    slips = dict.fromkeys(_SlipLister(project, run).find_all())
    return sorted(slips, key=lambda slip: not slip.loses_a_check)


class _SlipLister:
    """Finds the slips in a project's files, going by one run of its tests."""

    def __init__(self, project: Project, run: Run) -> None:
        self._project = project
        self._run = run
        self._trees = {path: parse(project.files[path]) for path in project.python_files}
        self._collected = {test.file for test in run.statuses}
        names = {
            name for path in project.code_files for name in get_defined_names(self._trees[path])
        }
        self._finder = SlipFinder(project.files, project.test_files, project.code_files, names)

    def find_all(self) -> Iterator[ListedSlip]:
        project = self._project
        found = list(filter(self._applies, self._finder.find_slips(self._run)))
        yield from map(self._describe, found)
        idle = [slip for slip in found if slip.kind in CANNOT_FAIL]
        explained = {(slip.line.file, self._describe(slip).test) for slip in idle}
        yield from self._find_idle_tests(explained)
        if self._run.is_loaded and not self._run.halt:
            yield from map(self._describe_uncollected, filter(self._is_left_out, self._trees))
        for path in (*project.test_files, *project.code_files):
            yield from map(self._describe, find_dead_lines(path, project.files[path]))

    def _applies(self, slip: Slip) -> bool:
        """A helper may share its name with some code that its file never imports."""
        if slip.kind is not SlipKind.HIDES_THE_CODE:
            return True
        return bool({slip.name, "*"} & _get_imported_words(self._trees[slip.line.file]))

    def _describe(self, slip: Slip) -> ListedSlip:
        around = [
            node
            for node in ast.walk(self._trees[slip.line.file])
            if isinstance(node, Definition)
            if node.lineno <= slip.line.number <= (node.end_lineno or 0)
        ]
        place = f"{slip.line.file}:{slip.line.number}"
        text = f"{slip.meaning} {slip.advice}"
        if place not in text:
            text = f"{place}: {text}"
        if not around:
            return ListedSlip(slip.name or slip.line.file, text)
        return ListedSlip(slip.name or around[-1].name, text, _loses_a_check(slip, around[-1]))

    def _find_idle_tests(self, explained: set[tuple[str, str]]) -> Iterator[ListedSlip]:
        for test in self._run.get_tests(Status.PASSED):
            name = test.function
            if (test.file, name) not in explained and self._checks_nothing(test):
                text = f"{name} has no assert, so it shows only that nothing raises an error."
                yield ListedSlip(name, f"{test.file}: {text}")
        for test in self._run.get_tests(Status.SKIPPED):
            subject = test.function or "This file"
            text = f"{subject} is skipped or marked to fail, so it does not count."
            yield ListedSlip(test.function or test.file, f"{test.file}: {text}")

    def _checks_nothing(self, test: TestId) -> bool:
        """A doctest bears the name of the function that it is about, and is in the code."""
        return test.file in self._project.test_files and self._finder.checks_nothing(test)

    def _is_left_out(self, path: str) -> bool:
        """Tests that another file imports, as in a base class, may run there."""
        source = self._project.files[path]
        file = PurePosixPath(path)
        if path in self._collected or file.parts[0] in BESIDE_THE_CODE:
            return False
        if file.name == "conftest.py" or not defines_tests(source) or b"assert" not in source:
            return False
        if path in self._project.code_files:
            return True
        others = (tree for other, tree in self._trees.items() if other != path)
        return not any(file.stem in _get_imported_words(tree) for tree in others)

    def _describe_uncollected(self, path: str) -> ListedSlip:
        settings = self._project.settings
        lead = f"{path}: pytest runs none of the tests in this file"
        if not settings.is_searched(path):
            places = ", ".join(settings.testpaths)
            return ListedSlip(path, f"{lead}, since its testpaths are only {places}.")
        if settings.has_test_name(path):
            return ListedSlip(path, f"{lead}. See whether its settings leave them out.")
        # Elsewhere it may be a script, or data for the tests.
        folders = {PurePosixPath(other).parent for other in self._project.test_files}
        is_among_tests = PurePosixPath(path).parent in folders
        return ListedSlip(
            path,
            f"{lead}, since its name is not like {' or '.join(settings.python_files)}.",
            loses_a_check=is_among_tests and path not in self._project.code_files,
        )


def _loses_a_check(slip: Slip, node: Definition) -> bool:
    if slip.kind is SlipKind.NO_ASSERT:
        return drops_a_comparison(node)
    if slip.kind in NEVER_RUN:  # Unless a decorator or a base class has its own way to run it.
        is_wrapped = any("mark" not in get_used_names(mark) for mark in node.decorator_list)
        bases = node.bases if isinstance(node, ast.ClassDef) else []
        return not is_wrapped and all(ast.unparse(base) == "object" for base in bases)
    return slip.kind in (SlipKind.SAME_NAME, SlipKind.TUPLE)


def _get_imported_words(tree: ast.Module) -> set[str]:
    """Return every name that stands in an import, of a module or of something in one."""
    return {word for imported in list_imports(tree) for word in imported.full_name.split(".")}
