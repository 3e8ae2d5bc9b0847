"""What happened in one run of pytest."""

from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import PurePosixPath


class Status(Enum):
    PASSED = auto()
    FAILED = auto()
    SKIPPED = auto()  # Or marked as expected to fail.


class Error(Enum):
    """The kinds of exception that the tutor tells apart."""

    ASSERTION = auto()
    SYNTAX = auto()
    INDENTATION = auto()
    UNKNOWN_NAME = auto()
    UNKNOWN_MODULE = auto()
    UNKNOWN_FIXTURE = auto()
    ATTRIBUTE_OF_NONE = auto()
    KEYBOARD = auto()
    EXIT = auto()
    OTHER = auto()


class Stop(Enum):
    """Why a run ended before its time."""

    DEADLINE = auto()
    RUN_LIMIT = auto()
    MEMORY = auto()
    PRINTING = auto()
    DEBUGGER = auto()
    CRASH = auto()
    PYTEST = auto()  # It gave up by itself, as it does over a mistake in its settings.
    NOT_CONFINED = auto()  # The system could not confine a hand-in, so none of it was run.


@dataclass(frozen=True)
class TestId:
    """The name of a test as pytest has it, in two parts: its file, and the rest."""

    __test__ = False  # Despite its name, this class is not for pytest to collect.

    file: str = ""
    name: str = ""  # Such as TestCows::test_two[1234]. It is empty while the file is being loaded.

    @property
    def without_case(self) -> str:
        return self.name.partition("[")[0]

    @property
    def label(self) -> str:
        """What a hunt calls it: the test, or its file if that failed as it was loaded."""
        return self.without_case or self.file

    @property
    def function(self) -> str:
        return self.without_case.rpartition("::")[2]


@dataclass(frozen=True)
class SourceLine:
    file: str
    number: int


@dataclass(frozen=True)
class Leftover:
    """A name outside any function, whose value has changed since the first test began."""

    file: str
    name: str


@dataclass(frozen=True)
class Failure:
    test: TestId
    error: Error
    text: str  # pytest's own words: the lines that it marks with E.
    lines: tuple[SourceLine, ...] = ()  # The traceback within the workspace, innermost last.
    subject: str = ""  # The name, module or attribute that was not found.
    subtest: str = ""
    printed: str = ""
    used_chance: bool = False
    unanswered: str | None = None  # What the code asked of a fake whose answers had run out.
    leftovers: tuple[Leftover, ...] = ()
    denials: tuple[str, ...] = ()  # What confinement kept the test from, such as: write /a/b


@dataclass(frozen=True)
class Halt:
    reason: Stop
    test: TestId = TestId()
    lines: tuple[SourceLine, ...] = ()  # Where one function was seen, which never returned.
    text: str = ""


@dataclass(frozen=True)
class Settings:
    """Where pytest looks for tests."""

    file: str = ""  # It is empty if the project has no settings for pytest.
    python_files: tuple[str, ...] = ("test_*.py", "*_test.py")
    testpaths: tuple[str, ...] = ()  # Those that exist, with their wildcards filled in.

    def has_test_name(self, path: str) -> bool:
        patterns = filter(None, self.python_files)
        return any(map(PurePosixPath(path).match, patterns)) or path in self.testpaths

    def is_searched(self, path: str) -> bool:
        return not self.testpaths or any(map(PurePosixPath(path).is_relative_to, self.testpaths))


@dataclass(frozen=True)
class Run:
    """The result of a job: how each test ended, and why the run stopped if it stopped early."""

    statuses: dict[TestId, Status]
    failures: dict[TestId, Failure]  # Also of the files that could not be loaded.
    halt: Halt | None = None
    reports: list[object] = field(default_factory=list)  # From the job's probe.
    denials: list[str] = field(default_factory=list)  # Also in tests that passed.
    commands: list[str] = field(default_factory=list)  # Those that a confined run started.
    drawing: list[TestId] = field(default_factory=list)  # The tests that drew at random.
    settings: Settings = Settings()
    met_a_full_disk: bool = False  # Then the rest may say nothing about the tests.
    forks: dict[int, "Run"] = field(default_factory=dict)  # Those of the job's that could be made.

    def get_tests(self, status: Status) -> list[TestId]:
        return [test for test in self.statuses if self.statuses[test] is status]

    def has_passed(self, test: TestId) -> bool:
        return self.statuses.get(test) is Status.PASSED

    @property
    def load_failures(self) -> list[Failure]:
        return [failure for failure in self.failures.values() if not failure.test.name]

    @property
    def is_loaded(self) -> bool:
        """Whether pytest read every file, and went on to its tests."""
        return not self.load_failures and (self.halt is None or bool(self.statuses))

    @property
    def is_clean(self) -> bool:
        return not self.failures and self.halt is None
