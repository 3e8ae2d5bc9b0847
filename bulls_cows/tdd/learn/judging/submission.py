"""A learner's files, sorted by what they mean for one lesson."""

import ast
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import PurePosixPath

from bulls_cows.tdd.learn.course.catalogue import find_needs
from bulls_cows.tdd.learn.course.lesson import Lesson, LessonStep
from bulls_cows.tdd.running.file_names import is_collected_by_default
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.source import (
    defines_tests,
    get_defined_names,
    get_used_names,
    has_word,
    may_import,
    parse,
)


@dataclass(frozen=True)
class Submission:
    """A learner's files, with answers to which of them are the code and tests of a lesson."""

    files: Files
    lesson: Lesson
    course: list[Lesson]
    finished: Collection[Lesson] = ()
    step_number: int | None = None  # The last, if none is given.
    left_out: Collection[str] = ()  # Test files that are not to be run.
    unloadable: Collection[str] = ()  # Those of them that are left out since they cannot be loaded.
    # Only a hand-in has these. Its code and its tests may lie anywhere.
    import_paths: tuple[str, ...] = ()
    origins: Mapping[str, str] = field(default_factory=dict)  # Of the files that were moved.

    @property
    def is_handed_in(self) -> bool:
        return bool(self.import_paths)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[(self.step_number or len(self.lesson.steps)) - 1]

    @property
    def own_modules(self) -> list[str]:
        """This lesson's, and those of the learner's own making that they import."""
        return [path for path in self._modules[self.lesson] if path in self.files]

    @cached_property
    def test_files(self) -> list[str]:
        """This lesson's, and those that belong to no lesson."""
        return [
            path
            for path, lessons in self._owners.items()
            if (self.lesson in lessons or not lessons) and path not in self.left_out
        ]

    @property
    def unowned_test_files(self) -> list[str]:
        return [path for path, lessons in self._owners.items() if not lessons]

    @cached_property
    def other_test_files(self) -> list[str]:
        return [path for path in self._owners if path not in self.test_files]

    @cached_property
    def unfinished_test_files(self) -> list[str]:
        """Those of other lessons that are not finished, which must not stand in the way."""
        return [
            path
            for path in self.other_test_files
            if path in self.left_out or not set(self._owners[path]) <= set(self.finished)
        ]

    @property
    def touched_test_files_elsewhere(self) -> list[str]:
        """Those of unfinished lessons in which a file is no longer as it was handed out."""
        return [
            path
            for path in self.unfinished_test_files
            if any(self._is_touched(lesson, path) for lesson in self._owners[path])
        ]

    @property
    def lessons_built_on(self) -> list[Lesson]:
        """Those that this one needs, and those whose code the learner's imports. Earliest first."""
        code = b"\n".join(self.files[path] for path in self.own_modules)
        used = [
            lesson
            for lesson in self.course
            if lesson in self.lesson.needs or _imports(code, lesson.modules)
        ]
        lessons = {*used, *find_needs(used)}
        return [
            lesson
            for lesson in self.course
            if lesson in lessons and not lesson.is_about_same_code(self.lesson)
        ]

    @property
    def is_begun(self) -> bool:
        start = self.lesson.read("start")
        return any(self.files[path] != start.get(path) for path in self.test_files)

    @property
    def lessons_tested(self) -> list[Lesson]:
        """A file of the learner's own may hold the tests of several lessons."""
        tested = [lesson for path in self.test_files for lesson in self._owners[path]]
        return [lesson for lesson in self.course if lesson in tested]

    @property
    def unusually_named(self) -> list[str]:
        return [path for path in self._owners if not is_collected_by_default(path)]

    @property
    def strays(self) -> list[str]:
        """Files with tests in them that lie where no test is looked for."""
        return [
            path
            for path, source in self.files.items()
            if path.endswith(".py") and not self._may_hold_tests(path)
            if defines_tests(source) and b"assert" in source and path not in self.origins
        ]

    def find_look_alike(self, missing: str) -> str:
        """Return a file of the learner's that has nearly this name, or lies in the wrong folder."""
        known = {
            path for lesson in self.course for path in (*lesson.read("start"), *lesson.modules)
        }
        by_name = {
            PurePosixPath(path).name.lower(): path
            for path in self.files
            if path not in known and not PurePosixPath(path).name.startswith("test")
        }
        names = get_close_matches(PurePosixPath(missing).name, by_name, n=1, cutoff=0.85)
        return by_name[names[0]] if names else ""

    @cached_property
    def _owners(self) -> dict[str, list[Lesson]]:
        """Every test file, with the lessons that it is about."""
        return {path: self._find_owners(path) for path in self.files if self._is_test_file(path)}

    @cached_property
    def _modules(self) -> dict[Lesson, list[str]]:
        taken = {path for lesson in self.course for path in lesson.modules}
        free = [p for p in self.files if fnmatchcase(p, "mygame/[!_]*.py") and p not in taken]
        modules = {lesson: list(lesson.modules) for lesson in self.course}
        for paths in modules.values():
            for path in paths:  # The list grows as it is read.
                source = self.files.get(path, b"")
                paths += [
                    module for module in free if module not in paths and _imports(source, [module])
                ]
        return modules

    def _is_touched(self, lesson: Lesson, test_file: str) -> bool:
        start = lesson.read("start")
        return any(self.files.get(path) != start.get(path) for path in (test_file, *lesson.modules))

    def _may_hold_tests(self, path: str) -> bool:
        if self.is_handed_in:
            return not any(path in lesson.modules for lesson in self.course)
        return path.startswith("tests/")

    def _is_test_file(self, path: str) -> bool:
        if not path.endswith(".py") or not self._may_hold_tests(path):
            return False
        if PurePosixPath(path).name == "conftest.py":
            return False
        if is_collected_by_default(path):
            return True
        return defines_tests(self.files[path]) and not self._is_a_helper(path)

    def _is_a_helper(self, path: str) -> bool:
        stem = re.escape(PurePosixPath(path).stem.encode())
        an_import = re.compile(rb"^[ \t]*(from|import) [^#\n]*\b%s\b" % stem, re.MULTILINE)
        lines = (
            found[0]
            for other, source in self.files.items()
            if other != path and self._may_hold_tests(other) and path not in self.origins.values()
            for found in an_import.finditer(source)
        )
        return any(b"mygame" not in line for line in lines)

    def _find_owners(self, path: str) -> list[Lesson]:
        named = [lesson for lesson in self.course if path in lesson.test_files]
        return (
            named
            or self._find_lessons_imported(self.files[path])
            or self._find_lessons_imported(self._read_helpers_of(path))
        )

    def _find_lessons_imported(self, source: bytes) -> list[Lesson]:
        """A module that was moved may have any name, so its functions' names count too."""
        sign = b"mygame|import" if self.is_handed_in else b"mygame"
        found = [lesson for lesson in self.course if _imports(source, self._modules[lesson], sign)]
        is_moved = self.origins.keys() & self.lesson.modules
        is_used = is_moved and any(has_word(source, name) for name in self.lesson.public_names)
        return [*found, self.lesson] if is_used and self.lesson not in found else found

    def _read_helpers_of(self, path: str) -> bytes:
        """A test may reach the code only through a helper or a fixture."""
        helpers = [
            source
            for other, source in self.files.items()
            if other.endswith(".py") and not other.startswith("mygame/")
            if not is_collected_by_default(other)
        ]
        used = get_used_names(tree := parse(self.files[path]))
        used |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
        return b"\n".join(
            helper for helper in helpers if used & get_defined_names(parse(helper)).keys()
        )


def _imports(source: bytes, modules: list[str], sign: bytes = b"mygame") -> bool:
    return any(may_import(source, PurePosixPath(module).stem, sign) for module in modules)
