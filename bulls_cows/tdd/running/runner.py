"""Hand jobs to hosts, as many at a time as there are cores, and remember the results."""

import hashlib
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import replace
from queue import Empty, LifoQueue
from threading import Event, Lock, Semaphore
from typing import Self, TypeVar

from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.host import Host
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.outcome import Error, Halt, Run, Stop
from bulls_cows.tdd.running.policy import Policy

REMEMBERED = 200
MOMENT = 0.1
SIGNS_OF_A_FULL_DISK = r"\bOSError|disk|temporary dir"
NOT_CONFINED = (
    "This system cannot confine the pupils' code, so I have run none of it. That takes Landlock "
    "and seccomp (Linux 5.19 or later), or macOS. "
    "Mark in a container or a virtual machine that holds nothing "
    "of value, and add --unconfined there."
)

T = TypeVar("T")


class Runner:
    """Runs jobs on a pool of hosts, and gives a job that it has seen before the same result."""

    def __init__(self, policy: Policy = Policy()) -> None:
        self.policy = policy
        self.cores = min(count_cores(), policy.most_hosts)
        # Other work, which is queued behind the first jobs, for a core that those leave idle.
        self.chores: list[Callable[[], object]] = []
        self._threads = ThreadPoolExecutor(self.cores)
        self._idle: LifoQueue[Host] = LifoQueue()
        self._hosts: list[Host] = []
        self._runs: dict[bytes, Future[Run]] = {}
        self._lock = Lock()
        self._closing = Event()
        self._seats = Semaphore(self.cores)  # Each run takes one, and a run that is alone all.
        self._door = Lock()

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
        for _ in range(min(self.cores, 4) - len(self._hosts)):
            self._idle.put(self._start_host())

    def start(self, job: Job) -> Future[Run]:
        """Put a job in the queue, unless the very same one has been there before."""
        key = _get_fingerprint(job)
        with self._lock:
            future = self._runs.pop(key, None)
            if future is None or _is_worth_repeating(future):
                future = self._threads.submit(self._run_undisturbed, job)
            self._runs[key] = future
            if len(self._runs) > REMEMBERED:
                del self._runs[next(iter(self._runs))]
        return future

    def run(self, job: Job) -> Run:
        future = self.start(job)
        with self._lock:
            while self.chores:
                self._threads.submit(self.chores.pop())
        return wait_for(future)

    def cancel_waiting(self) -> None:
        """Drop the jobs that were queued in case they would be needed."""
        with self._lock:
            for future in self._runs.values():
                future.cancel()

    @contextmanager
    def take_seats(self, count: int) -> Iterator[None]:
        """With a seat for each core, no run is under way, and none can be filling the disk."""
        with self._door:
            for _ in range(count):
                self._seats.acquire()
        try:
            yield
        finally:
            self._seats.release(count)

    def _run_undisturbed(self, job: Job) -> Run:
        """A run that another may have left without room on the disk is done again, alone."""
        with suppress(TutorError), self.take_seats(1):
            run = self._run_on_host(job)
            if not _may_have_lacked_room(run):
                return run
        with self.take_seats(self.cores):
            run = self._run_on_host(job, is_afresh=True)
        if run.met_a_full_disk:
            raise TutorError(f"There is no room for temporary files in {tempfile.gettempdir()}.")
        return run

    def _run_on_host(self, job: Job, *, is_afresh: bool = False) -> Run:
        """An idle host serves, unless the job needs a hash seed of its own or a fresh start."""
        is_shared = not (job.hash_seed or is_afresh)
        try:
            host = self._idle.get_nowait() if is_shared else self._start_host(job.hash_seed)
        except Empty:
            host = self._start_host()
        run = host.run(job, self.policy.get_confinement(job), self._closing)
        if is_shared:
            self._idle.put(host)
        else:
            host.hang_up()
        if run.halt and run.halt.reason is Stop.NOT_CONFINED:
            raise TutorError(NOT_CONFINED)
        return run

    def _start_host(self, hash_seed: int = 0) -> Host:
        host = Host(
            self.policy.python, self.policy.get_environment() | {"PYTHONHASHSEED": str(hash_seed)}
        )
        self._hosts.append(host)
        return host


def wait_for(future: Future[T]) -> T:
    """Wait a moment at a time, since on Windows Ctrl-C does not end a wait for a lock."""
    while not future.done():
        wait([future], MOMENT)
    return future.result()


def count_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _get_fingerprint(job: Job) -> bytes:
    digest = hashlib.sha256(repr(replace(job, files={})).encode())
    for path, content in sorted(job.files.items()):
        digest.update(f"{path!r} {len(content)} ".encode() + content)
    return digest.digest()


def _may_have_lacked_room(run: Run) -> bool:
    """The disk may have been full for only a moment, between two looks of the host's."""
    # To a test that asks for typed input, pytest gives an OSError too.
    texts = [it.text for it in run.failures.values() if it.error is not Error.KEYBOARD]
    return (
        run.met_a_full_disk
        or (run.halt is not None and run.halt.reason is Stop.CRASH and not run.forks)
        or any(
            re.search(SIGNS_OF_A_FULL_DISK, text)
            for text in [*texts, run.halt.text if run.halt else ""]
        )
        or any(map(_may_have_lacked_room, run.forks.values()))
    )


def _is_worth_repeating(future: Future[Run]) -> bool:
    """Return whether the run says more about the machine than about the files."""
    if not future.done():
        return False
    if future.cancelled() or future.exception():
        return True
    halt: Halt | None = future.result().halt
    return halt is not None and halt.reason is Stop.RUN_LIMIT
