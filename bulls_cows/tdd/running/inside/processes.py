"""Wait for a process within the limits, and see to it that none which a test starts lives on."""

import ctypes
import mmap
import os
import select
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import Popen, TimeoutExpired
from time import sleep

from bulls_cows.tdd.running.inside.windows import join_new_job
from bulls_cows.tdd.running.job import Limits
from bulls_cows.tdd.running.outcome import Stop

BEAT = 0.1


class Child:
    """A forked process. It holds the other end of a pipe, which closes as it ends."""

    def __init__(self, pid: int, pipe: int) -> None:
        self.pid = pid
        self._pipe = pipe
        self._status: int | None = None

    def wait(self, limits: Limits, beat: Callable[[], object]) -> Stop:
        """Return what ended the run, in case the process could not say."""
        # Beats are counted, and no clock is read, so a machine that is suspended loses only one.
        for _ in range(round(limits.run_seconds / BEAT)):
            if (status := self.get_status()) is not None:
                met_last_resort = sys.platform != "win32" and status == -signal.SIGPROF
                return Stop.DEADLINE if met_last_resort else Stop.CRASH
            if get_memory(self.pid) > 2 * limits.memory_bytes:  # In one long call into C.
                return Stop.MEMORY
            beat()
        return Stop.RUN_LIMIT

    def get_status(self) -> int | None:
        """Wait for a beat at most. The pipe closes a moment before the status is there."""
        is_ending = select.select([self._pipe], [], [], BEAT)[0]
        for _ in range(500 if is_ending else 1):
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            if pid:
                self._status = os.waitstatus_to_exitcode(status)
                break
            sleep(BEAT / 500)
        return self._status

    def kill(self) -> None:
        os.close(self._pipe)
        if self._status is None:
            os.kill(self.pid, signal.SIGKILL)
            os.waitpid(self.pid, 0)


class SpawnedChild(Child):
    """A worker that was started as a new program, since Windows has no fork."""

    def __init__(self, process: Popen[bytes]) -> None:
        self.pid = process.pid
        self._process = process

    def get_status(self) -> int | None:
        with suppress(TimeoutExpired):
            return self._process.wait(BEAT)
        return None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()


def fork() -> Child | None:  # pragma: no cover
    """Return None in the new process."""
    ours, theirs = os.pipe()
    pid = os.fork()
    os.close(theirs if pid else ours)
    return Child(pid, ours) if pid else None


def adopt_orphans() -> None:  # pragma: no cover
    """Answer for all descendants, even those that leave their process group."""
    if sys.platform == "win32":
        join_new_job()
    elif sys.platform == "linux":
        set_child_subreaper = 36  # Orphans then become our children. See prctl(2).
        ctypes.CDLL(None).prctl(set_child_subreaper, 1, 0, 0, 0)


def start_family(memory_bytes: int) -> None:  # pragma: no cover
    """For a worker: make it possible to end it together with all that it starts."""
    if sys.platform == "win32":
        join_new_job(memory_bytes)
    else:
        os.setsid()


def end_family(child: Child) -> None:  # pragma: no cover
    child.kill()
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
        while orphans := list_children():
            for orphan in orphans:
                os.kill(orphan, signal.SIGKILL)
                os.waitpid(orphan, 0)


def list_children() -> list[int]:
    """Only Linux tells."""
    return [int(word) for word in _read_about(os.getpid(), f"task/{os.getpid()}/children")]


def get_memory(pid: int) -> int:
    """Return the bytes that a process holds, or 0 if the system does not tell."""
    pages = _read_about(pid, "statm")
    return int(pages[1]) * mmap.PAGESIZE if pages else 0


def _read_about(pid: int, name: str) -> list[bytes]:
    try:
        return Path(f"/proc/{pid}/{name}").read_bytes().split()
    except OSError:
        return []
