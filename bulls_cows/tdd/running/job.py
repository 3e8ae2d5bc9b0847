"""One run of pytest, as it is asked for. A worker reads these too, so they are plain records."""

import io
import tokenize
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bulls_cows.tdd.running.outcome import TestId

# By their path in a workspace, such as "mygame/game.py". A path that ends in / is an empty folder.
Files = dict[str, bytes]


@dataclass(frozen=True)
class Limits:
    test_seconds: float = 5.0  # Of the test's own time: watchdog.py says what counts.
    run_seconds: float = 120.0
    memory_bytes: int = 1 << 30  # Beyond what the process starts with.
    printed_bytes: int = 50_000_000


LESSON_LIMITS = Limits()


@dataclass(frozen=True)
class Edit:
    """A change to one file of code."""

    file: str
    line: int
    old: str  # Whole lines, from that one on.
    new: str

    def apply(self, source: bytes) -> bytes:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
        lines = source.splitlines()
        new = self.new.encode(encoding if self.line == 1 else encoding.removesuffix("-sig"))
        lines[self.line - 1 : self.line + self.old.count("\n")] = [new]
        return b"\n".join([*lines, b""])


@dataclass(frozen=True)
class Swap:
    """The function that an edit lies in, if nothing calls it while the tests are collected."""

    name: str
    first_line: int  # That of its first decorator.
    last_line: int
    owner: str  # The name of its class, if it has one.


@dataclass(frozen=True)
class Variant:
    """What may differ between runs on the same files."""

    edit: Edit | None = None
    swap: Swap | None = None
    only: tuple[TestId, ...] = ()  # With none, all the tests run.
    leave_out: tuple[TestId, ...] = ()
    stops_at_failure: bool = False
    test_seconds: float = 0.0  # If there are any, they take the place of the job's limit.
    seed: str = "the tutor's seeds"  # It decides all chance.


@dataclass(frozen=True)
class Probe:
    """A pytest plugin that looks into a run. What it reports comes back in `Run.reports`."""

    module: str  # Its `make_plugin` takes the copy's folder, the request, and a way to report.
    request: str  # JSON.


@dataclass(frozen=True)
class Job:
    """One run of pytest that is asked for: the files, the arguments and the limits."""

    files: Files
    arguments: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()  # Test files that are there, but not run.
    variant: Variant = Variant()
    forks: tuple[Variant, ...] = ()  # Runs that share one start of pytest, in place of that one.
    shrink: bool = True  # Hypothesis is slow at it, and it helps only a failure that is shown.
    time_each_call: bool = False  # The deadline is for one call into mygame, not for one test.
    limits: Limits = LESSON_LIMITS
    origin: str = ""  # For a project of any layout: the folder that the files came from.
    import_paths: tuple[str, ...] = ()  # Folders of the copy in which Python looks for modules.
    executables: tuple[str, ...] = ()
    links: tuple[tuple[str, str], ...] = ()  # Each with the path that it leads to.
    hash_seed: int = 0
    probe: Probe | None = None
    is_confined: bool = True  # Only a user's own unchanged code is not.
    commands: tuple[str, ...] | None = None  # For a mutant: those that the unchanged code starts.

    def vary(self, **changes: Any) -> "Job":
        return replace(self, variant=replace(self.variant, **changes))


@dataclass(frozen=True)
class Confinement:
    has_own_home: bool = False
    is_on: bool = False
    readable: tuple[str, ...] = ()  # If there are any, the run may read nothing else outside.
    listable: tuple[str, ...] = ()  # Folders in which it may also see the names.


@dataclass(frozen=True)
class Order:
    """What a worker is told. The job's files are on the disk by then."""

    job: Job
    scratch: str
    confinement: Confinement
    hypothesis_cache: str  # It is empty if no file mentions Hypothesis.

    @property
    def copy(self) -> Path:
        """A project's copy has the project's name, since its folder may be a package."""
        return Path(self.scratch, COPY, Path(self.job.origin).name)

    @property
    def notes(self) -> Path:
        """The file in which the run's processes note what they were denied, and what they start."""
        return Path(self.scratch, "notes")

    @property
    def writable(self) -> list[str]:
        """All that a confined run may change. The notes come last."""
        return [str(self.copy), str(Path(self.scratch, TEMPORARY)), str(self.notes)]


# Within an order's scratch folder. A confined run may write only in the last two.
JOURNAL = "journal"
COPY = "workspace"
TEMPORARY = "temporary"
