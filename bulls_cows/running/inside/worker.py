"""A host's handle on a worker: a process that runs worker_main.py, for one job."""

import multiprocessing
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bulls_cows.running.inside.processes import end_family, get_memory
from bulls_cows.running.inside.worker_main import CANNOT_WRITE, JOURNAL, work
from bulls_cows.running.job import Job, Limits
from bulls_cows.running.journal import read_run
from bulls_cows.running.outcome import Run, Stop

BEAT = 0.1


class Worker:  # pragma: no cover - coverage cannot see a host
    def __init__(self) -> None:
        if sys.platform == "win32":
            context = multiprocessing.get_context("spawn")
        else:
            context = multiprocessing.get_context("fork")
        their_end, self._orders = context.Pipe(duplex=False)
        self._process = context.Process(target=work, args=(their_end,))
        self._process.start()
        their_end.close()
        self._id = self._process.pid or 0

    def run(self, job: Job, beat: Callable[[], object]) -> Run:
        with TemporaryDirectory(prefix="bulls-cows-", ignore_cleanup_errors=True) as name:
            scratch = Path(name).resolve()
            (scratch / JOURNAL).touch()
            with closing(self):
                self._orders.send((job, scratch))
                reason = self._wait(job.limits, beat)
            return read_run((scratch / JOURNAL).read_bytes(), reason)

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._orders.close()
        end_family(self._id)

    def _wait(self, limits: Limits, beat: Callable[[], object]) -> Stop:
        """Return what ended the run, in case the worker could not say."""
        # Beats are counted, and no clock is read, so a machine that is suspended loses only one.
        for _ in range(round(limits.run_seconds / BEAT)):
            self._process.join(BEAT)
            if self._process.exitcode == CANNOT_WRITE:
                return Stop.NO_ROOM
            if self._process.exitcode is not None:
                return Stop.DEADLINE if self._met_last_resort() else Stop.CRASH
            if get_memory(self._id) > 2 * limits.memory_bytes:  # In one long call into C.
                return Stop.MEMORY
            beat()
        return Stop.RUN_LIMIT

    def _met_last_resort(self) -> bool:
        return sys.platform != "win32" and self._process.exitcode == -signal.SIGPROF
