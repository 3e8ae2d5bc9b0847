"""The tutor's handle on a host: a process that runs inside/host_main.py, one job at a time."""

import json
import subprocess
import tempfile
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import IO, cast

from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.job import Confinement, Job, Order
from bulls_cows.tdd.running.outcome import Run

START = Path(__file__).parent / "inside" / "start.py"


class Host:
    """Starts one host process, and sends it one job at a time."""

    def __init__(self, python: str, environment: dict[str, str]) -> None:
        self._python = python
        self._process = subprocess.Popen(
            [python, str(START)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=tempfile.gettempdir(),
            env=environment,
            # Ctrl-C and Ctrl-Z are for the tutor alone. These are the ways of POSIX and of Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._orders = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)

    def run(self, job: Job, confinement: Confinement, closing: Event) -> Run:
        # These are imported only now, so that the host's process can start that much sooner.
        import msgspec

        from bulls_cows.tdd.running.journal import read_run
        from bulls_cows.tdd.running.snapshot import write_files

        scratch = json.loads(self._wait_for(b"scratch ", closing))
        order = Order(replace(job, files={}), scratch, confinement, _get_hypothesis_cache(job))
        try:
            write_files(order.copy, job.files)
        except OSError as error:
            raise TutorError(f"I cannot make a copy in {scratch}: {error.strerror}.") from None
        with suppress(OSError):  # A host that has stopped gives no reply either.
            self._orders.write(json.dumps(msgspec.to_builtins(order)).encode() + b"\n")
            self._orders.flush()
        return read_run(self._replies.read(int(self._wait_for(b"journal ", closing))))

    def hang_up(self) -> None:
        for pipe in (self._orders, self._replies):
            with suppress(OSError):
                pipe.close()

    def wait(self) -> None:
        self._process.wait()

    def _wait_for(self, label: bytes, closing: Event) -> bytes:
        """Any other line is a beat, or what Python had to say as it started."""
        last_words = b"it gave no reason"
        for line in self._replies:
            if closing.is_set():
                raise CancelledError
            if line.startswith(label):
                return line.removeprefix(label)
            last_words = line.strip() or last_words
        reason = last_words.decode(errors="replace")
        raise TutorError(f"{self._python}, which runs the tests, has stopped: {reason}")


def _get_hypothesis_cache(job: Job) -> str:
    sources = (path for path in job.files if path.endswith(".py") and path not in job.ignored)
    is_used = any(b"hypothesis" in job.files[path] for path in sources)
    if not is_used:
        return ""
    from platformdirs import user_cache_path

    return str(user_cache_path("bulls-cows", appauthor=False))
