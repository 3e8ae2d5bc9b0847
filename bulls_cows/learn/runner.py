"""Run tests on a fresh copy of some files, in one worker process that a deadline can end."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory, mkdtemp
from threading import Thread
from time import monotonic
from typing import IO, Self

from bulls_cows.learn.course import Files, TutorError
from bulls_cows.learn.outcome import Outcome, decode

DEADLINE = 5.0
GRACE = 0.5  # For the worker to say where it was at the deadline.
START_DEADLINE = 60.0
# In a clone the package may not be installed, so the worker is told where it is.
START = "import sys; sys.path.append(sys.argv[1]); import bulls_cows.learn.worker as w; w.main()"


class Runner:
    def __init__(self, deadline: float = DEADLINE) -> None:
        self._deadline = deadline
        self._copies = TemporaryDirectory(prefix="bulls-cows-", ignore_cleanup_errors=True)
        self._worker: subprocess.Popen[str] | None = None
        self._replies: SimpleQueue[str] = SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._copies.cleanup()

    def run(self, files: Files, test_files: list[str], *, shrink: bool = False) -> list[Outcome]:
        """Return what happened to each test. Shrinking is slow: ask only if it may be shown."""
        worker = self._worker or self._start()
        folder = self._copy(files)
        request = {
            "folder": folder,
            "test_files": test_files,
            "deadline": self._deadline,
            "hypothesis": any(b"hypothesis" in content for content in files.values()),
            "shrink": shrink,
        }
        with suppress(OSError):  # A dead worker is noticed below, by its silence.
            print(json.dumps(request), file=worker.stdin, flush=True)
        outcomes = self._receive(self._deadline + GRACE)
        shutil.rmtree(folder, ignore_errors=True)
        return outcomes

    def stop(self) -> None:
        """End the worker. The next run starts a new one."""
        if worker := self._worker:
            self._worker = None
            worker.kill()
            worker.wait()
            with suppress(OSError):
                assert worker.stdin
                worker.stdin.close()

    def _start(self) -> subprocess.Popen[str]:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
        worker = self._worker = subprocess.Popen(
            [sys.executable, "-c", START, str(Path(__file__).parents[2])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            cwd=self._copies.name,
            env=inherited
            | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONHASHSEED": "0", "PYTHONOPTIMIZE": ""},
        )
        self._replies = SimpleQueue()
        Thread(target=_forward, args=(worker.stdout, self._replies), daemon=True).start()
        if self._receive(START_DEADLINE):
            raise TutorError(f"pytest would not start. To see why: {sys.executable} -m pytest")
        return worker

    def _copy(self, files: Files) -> str:
        folder = Path(mkdtemp(dir=self._copies.name)).resolve()
        for path, content in ({"mygame/__init__.py": b""} | files).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        return str(folder)

    def _receive(self, seconds: float) -> list[Outcome]:
        end = monotonic() + seconds
        outcomes: list[Outcome] = []
        running = Outcome("running")
        while True:
            try:
                line = self._replies.get(timeout=max(0, end - monotonic()))
            except Empty:
                outcome = running._replace(status="failed", error="Timeout")
            else:
                if line.strip() == "null":
                    return outcomes
                crash = running._replace(status="failed", error="Crash")
                outcome = decode(json.loads(line)) if line.endswith("\n") else crash
            if outcome.status == "running":
                running = outcome
                continue
            outcomes.append(outcome)
            if outcome.error in ("Timeout", "Crash", "MemoryError"):
                self.stop()
                return outcomes


def _forward(stream: IO[str], lines: SimpleQueue[str]) -> None:
    """Read in a thread, since Windows cannot wait for a pipe with a time limit."""
    with stream:
        for line in stream:
            lines.put(line)
    lines.put("")
