"""Hand jobs to hosts, as many at a time as there are cores, and remember the results."""

import os
import pickle
import subprocess
import sys
import tempfile
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import Empty, LifoQueue
from threading import Event, Lock
from typing import Self

from bulls_cows.learn import TutorError
from bulls_cows.learn.running.job import Job
from bulls_cows.learn.running.outcome import Halt, Run, Stop

REMEMBERED = 200
# In a clone the package may not be installed, so a host is told where it is.
START = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from bulls_cows.learn.running.host import main; main()"
)


class Runner:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(count_cores())
        self._idle: LifoQueue[Host] = LifoQueue()
        self._hosts: list[Host] = []
        self._runs: dict[bytes, Future[Run]] = {}
        self._lock = Lock()
        self._closing = Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._threads.shutdown(cancel_futures=True)
        for host in self._hosts:
            host.hang_up()
        for host in self._hosts:
            host.wait()

    def warm_up(self) -> None:
        """Start the hosts that any check will need."""
        for _ in range(min(count_cores(), 4) - len(self._hosts)):
            self._idle.put(self._start_host())

    def start(self, job: Job) -> Future[Run]:
        """Put a job in the queue, unless the very same one has been there before."""
        key = job.get_fingerprint()
        with self._lock:
            future = self._runs.pop(key, None)
            if future is None or _is_worth_repeating(future):
                future = self._threads.submit(self._run_on_host, job)
            self._runs[key] = future
            if len(self._runs) > REMEMBERED:
                del self._runs[next(iter(self._runs))]
        return future

    def run(self, job: Job) -> Run:
        return self.start(job).result()

    def cancel_waiting(self) -> None:
        """Drop the jobs that were queued in case they would be needed."""
        with self._lock:
            for future in self._runs.values():
                future.cancel()

    def _run_on_host(self, job: Job) -> Run:
        try:
            host = self._idle.get_nowait()
        except Empty:
            host = self._start_host()
        run = host.run(job, self._closing)
        self._idle.put(host)
        return run

    def _start_host(self) -> "Host":
        host = Host()
        self._hosts.append(host)
        return host


class Host:
    """The tutor's end of host.py."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", START, str(Path(__file__).parents[3])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=tempfile.gettempdir(),
            env=_get_environment(),
            # Ctrl-C and Ctrl-Z are for the tutor alone. These are the ways of POSIX and of Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def run(self, job: Job, closing: Event) -> Run:
        jobs = self._process.stdin
        replies = self._process.stdout
        assert jobs
        assert replies
        try:
            pickle.dump(job, jobs)
            jobs.flush()
            while not closing.is_set():
                if isinstance(reply := pickle.load(replies), Run):
                    return reply
        except (EOFError, OSError, pickle.UnpicklingError):
            raise TutorError(
                "The process that runs pytest has stopped. Is there room for temporary files? "
                f"If so, this may show why: {sys.executable} -m pytest"
            ) from None
        raise CancelledError

    def hang_up(self) -> None:
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                assert pipe
                pipe.close()

    def wait(self) -> None:
        self._process.wait()


def count_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _is_worth_repeating(future: Future[Run]) -> bool:
    """Return whether the run says more about the machine than about the files."""
    if not future.done():
        return False
    if future.cancelled() or future.exception():
        return True
    halt: Halt | None = future.result().halt
    return halt is not None and halt.reason is Stop.RUN_LIMIT


def _get_environment() -> dict[str, str]:
    """Leave out what would make one machine's verdict differ from another's."""
    unwanted = ("PYTEST_", "HYPOTHESIS_", "PYTHONOPTIMIZE", "PYTHONBREAKPOINT")
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(unwanted) and name not in ("CI", "BUILD_NUMBER")
    }
    return environment | {"PYTHONHASHSEED": "0"}
