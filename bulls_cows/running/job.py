"""One run of pytest, as it is asked for."""

import hashlib
import pickle
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from bulls_cows.running.outcome import TestId

# By their path in a workspace, such as "mygame/game.py". A path that ends in / is an empty folder.
Files = dict[str, bytes]


@dataclass(frozen=True)
class Limits:
    test_seconds: float = 5.0  # Of the test's own time: watchdog.py says what counts.
    run_seconds: float = 120.0
    memory_bytes: int = 1 << 30  # Beyond what the process starts with.
    printed_bytes: int = 50_000_000


LESSON_LIMITS = Limits()


class Probe(Protocol):
    """Looks into a run from within. It is pickled, and its repr tells one job from another."""

    def make_plugin(self, folder: Path, report: Callable[[object], None]) -> object:
        """Return a pytest plugin. What that reports comes back in `Run.reports`."""


@dataclass(frozen=True)
class Job:
    files: Files
    arguments: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()  # Test files that are there, but not run.
    leave_out: tuple[TestId, ...] = ()
    shrink: bool = True  # Hypothesis is slow at it, and it helps only a failure that is shown.
    time_each_call: bool = False  # The deadline is for one call into mygame, not for one test.
    seed: str = "the tutor's seeds"  # It decides all chance.
    limits: Limits = LESSON_LIMITS
    origin: Path | None = None  # For a project of any layout: the folder that the files came from.
    probe: Probe | None = None

    @property
    def uses_hypothesis(self) -> bool:
        sources = (path for path in self.files if path.endswith(".py") and path not in self.ignored)
        return any(b"hypothesis" in self.files[path] for path in sources)

    def get_fingerprint(self) -> bytes:
        digest = hashlib.sha256(repr(replace(self, files={})).encode())
        for path in sorted(self.files):
            digest.update(pickle.dumps((path, self.files[path])))
        return digest.digest()
