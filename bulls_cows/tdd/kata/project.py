"""A project's files at one moment, sorted into tests, code and the rest."""

import ast
import os
import sys
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Self

from bulls_cows.tdd.running.errors import WorkspaceError
from bulls_cows.tdd.running.file_names import TEST_FOLDERS, is_named_for_tests
from bulls_cows.tdd.running.job import Files, Job, Limits
from bulls_cows.tdd.running.outcome import Settings
from bulls_cows.tdd.running.snapshot import MOST, TooLargeError, take_snapshot
from bulls_cows.tdd.running.source import defines_tests, get_imported_packages, parse

LIMITS = Limits(test_seconds=20, run_seconds=300)  # A real project's tests may be slow.
NEVER_SEARCHED = (".*", "*.egg", "build", "dist", "venv")  # pytest keeps out of these folders.
# At the top of a project, these folders and files are about its code, and not a part of it.
BESIDE_THE_CODE = (
    *("doc", "docs", "example", "examples", "bench", "benchmark", "benchmarks", "testing"),
    *("setup.py", "noxfile.py", "fabfile.py", "manage.py", "versioneer.py", "ez_setup.py"),
)
TEST_TOOLS = {"pytest", "unittest", "hypothesis"}


@dataclass(frozen=True)
class Project:
    """A user's project as it is at one moment, which can tell its tests from its code."""

    root: Path
    files: Files
    python: str = sys.executable  # The one that runs its tests.
    settings: Settings = Settings()  # pytest's defaults, until a run has told the real ones.

    @classmethod
    def read(cls, root: Path, python: str = sys.executable) -> Self:
        try:
            return cls(root, take_snapshot(root), python)
        except TooLargeError as error:
            raise WorkspaceError(
                "This folder is too large for kata, which runs the tests in a copy and takes "
                f"{MOST} at most. It reached that at {error.last_file}. Go into the folder of one "
                "small project, or move out what the tests do not need."
            ) from None

    @property
    def job(self) -> Job:
        """All the tests, as `python -m pytest` runs them."""
        job = Job(self.files, limits=LIMITS, origin=str(self.root), is_confined=False)
        files = (path for path in self.files if not path.endswith("/") and sys.platform != "win32")
        executables = tuple(path for path in files if os.access(self.root / path, os.X_OK))
        return replace(job, executables=executables, links=tuple(self.links.items()))

    @cached_property
    def links(self) -> dict[str, str]:
        """Each with where it leads. A link to a file outside is none, since that is copied."""
        paths = {path.rstrip("/"): self.root / path for path in self.files}
        links = {}
        for name, path in paths.items():
            if path.is_symlink() and path.resolve().is_relative_to(self.root):
                links[name] = os.path.relpath(path.resolve(), path.parent)
            elif path.is_symlink() and path.is_dir():
                links[name] = str(path.resolve())
        return links

    @cached_property
    def python_files(self) -> list[str]:
        return [
            path
            for path in self.files
            if path.endswith(".py") and path not in self.links
            if not any(_matches(name, NEVER_SEARCHED) for name in path.split("/")[:-1])
        ]

    @cached_property
    def test_files(self) -> list[str]:
        """Those that pytest collects. Under `python_files = *.py` it reads the code as well."""
        return [
            path
            for path in self.python_files
            if self.settings.has_test_name(path) and self.settings.is_searched(path)
            if is_named_for_tests(path) or defines_tests(self.files[path]) or self._is_picked(path)
        ]

    @cached_property
    def code_files(self) -> list[str]:
        """The project's own source, without its tests, their helpers and its tools."""
        code = [
            path
            for path in self.python_files
            if path not in self.test_files and not self._serves_the_tests(path)
            if path.partition("/")[0] not in BESIDE_THE_CODE
        ]
        return [path for path in code if not self._lies_apart(path)] or code

    def _is_picked(self, path: str) -> bool:
        """Return whether its name sets it apart from any other module."""
        return not self.settings.has_test_name(PurePosixPath(path).with_name("any.py").as_posix())

    def _serves_the_tests(self, path: str) -> bool:
        *folders, name = path.split("/")
        if name == "conftest.py" or is_named_for_tests(path) or set(folders) & set(TEST_FOLDERS):
            return True
        tree = parse(self.files[path])
        # Code may carry a few tests of its own, and import their tools for that.
        imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
        tools = get_imported_packages(ast.Module([*imports], [])) & TEST_TOOLS
        return bool(tools) and not defines_tests(self.files[path])

    def _lies_apart(self, path: str) -> bool:
        """A package or src/ is code even among the testpaths, where its doctests put it."""
        return any(
            path.startswith(f"{place}/")
            for place in (*self.settings.testpaths, "tools", "scripts")
            if not place.startswith("src") and f"{place}/__init__.py" not in self.files
        )


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)
