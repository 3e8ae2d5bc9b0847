"""A thread in the worker, which ends a test that runs away and says where it was."""

import _thread
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from os import fstat
from pathlib import Path
from time import monotonic, process_time, sleep
from types import FrameType

from bulls_cows.tdd.running.inside.failures import get_lines
from bulls_cows.tdd.running.job import Job, Variant
from bulls_cows.tdd.running.outcome import Halt, SourceLine, Stop

if sys.platform != "win32":
    from resource import RUSAGE_SELF, getrusage

TICK = 0.1
GRACE = 0.5

Stack = Sequence[tuple[FrameType, int | None]]  # With line numbers, outermost first.


def get_charge(elapsed: float, computed: float) -> float:
    """Return how much of a tick counts against a test's deadline.

    Computing counts, and so does idling, as in a loop that sleeps. Waiting for a busy or suspended
    machine does not, and that shows: the tick itself comes late.
    """
    is_idle = computed < TICK / 20 and elapsed < TICK * 1.25
    return elapsed if is_idle else computed


def find_stuck_lines(stacks: Sequence[Stack], folder: Path) -> tuple[SourceLine, ...]:
    """Return the lines seen in the innermost of the learner's functions that never returned."""
    stuck: tuple[SourceLine, ...] = ()
    for sightings in zip(*stacks, strict=False):
        if len({id(frame) for frame, _ in sightings}) > 1:
            break
        places = [(frame.f_code.co_filename, number) for frame, number in sightings]
        stuck = get_lines(places, folder) or stuck
    return stuck


class Watchdog:
    """Ends a run in which a test takes too long, too much memory or too much output."""

    def __init__(self, job: Job, folder: Path, halt: Callable[[Halt], object]) -> None:
        self.halt = halt
        self._job = job
        self._deadline = job.limits.test_seconds
        self._folder = folder
        self._main_thread = _thread.get_ident()
        self._memory_at_start = _get_peak_memory()
        self._spent = 0.0
        self._stacks: list[Stack] = []

    def start(self, variant: Variant) -> None:
        self._deadline = variant.test_seconds or self._deadline
        self._memory_at_start = _get_peak_memory()
        # Not a threading.Thread, which a test would see among its own.
        _thread.start_new_thread(self._watch, ())

    def restart_clock(self) -> None:
        self._spent = 0.0
        self._stacks = []

    def _watch(self) -> None:
        while True:
            self._arm_last_resort()
            wall = monotonic()
            processor = process_time()
            sleep(TICK)
            self.tick(get_charge(monotonic() - wall, process_time() - processor))

    def tick(self, charge: float) -> None:
        frame = sys._current_frames()[self._main_thread]
        stack = list(traceback.walk_stack(frame))[::-1]
        if self._job.time_each_call and self._has_moved_on(stack):
            self.restart_clock()
        self._spent += charge
        stacks = self._stacks
        stacks.append(stack)
        if reason := self._get_reason_to_stop():
            latter_half = stacks[len(stacks) // 2 :]
            lines = find_stuck_lines(latter_half, self._folder)
            self.halt(Halt(reason, lines=lines))

    def _has_moved_on(self, stack: Stack) -> bool:
        call = self._find_call(stack)
        return all(call is None or call is not self._find_call(last) for last in self._stacks[-1:])

    def _find_call(self, stack: Stack) -> FrameType | None:
        code = str(self._folder / "mygame")
        return next(
            (frame for frame, _ in stack if frame.f_code.co_filename.startswith(code)), None
        )

    def _get_reason_to_stop(self) -> Stop | None:
        limits = self._job.limits
        if self._spent > self._deadline:
            return Stop.DEADLINE
        if _get_peak_memory() - self._memory_at_start > limits.memory_bytes:
            return Stop.MEMORY
        if _count_printed_bytes() > limits.printed_bytes:
            return Stop.PRINTING
        return None

    def _arm_last_resort(self) -> None:
        """One long call into C gives this thread no turn. Then the system ends the process."""
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, self._deadline + GRACE)


def _count_printed_bytes() -> int:
    """pytest captures the output in a file, which it empties after each test."""
    try:
        return fstat(1).st_size
    except OSError:
        return 0


def _get_peak_memory() -> int:
    if sys.platform == "win32":  # There, processes.py has the system set the limit.
        return 0

    return getrusage(RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
