"""Timing and memory, for the benchmarks."""

import subprocess
import sys
from statistics import median
from time import perf_counter, sleep
from typing import NamedTuple

import psutil

from tests.e2e.process import get_environment


class Figure(NamedTuple):
    name: str
    value: float
    target: float | None = None
    unit: str = "x"


def compare(action, baseline, runs=15):
    """Return how many times longer the action takes. They alternate, so noise hits both."""
    action(), baseline()  # Caches the bytecode.
    return median(get_seconds(action) / get_seconds(baseline) for _ in range(runs))


def get_seconds(action):
    """Time an action. One that times only a part of itself returns those seconds."""
    start = perf_counter()
    own = action()
    return own if isinstance(own, float) else perf_counter() - start


class Installed:
    """The wheel, in a clean environment: development tools would slow Python's own start."""

    def __init__(self, commands, folder):
        self.python = str(commands / "python")
        self.folder = folder
        self.program = [self.python, "-m", "bulls_cows"]

    def run(self, *command, data=b"", cwd=None, check=True):
        return subprocess.run(
            command,
            input=data,
            capture_output=True,
            cwd=cwd or self.folder,
            env=get_environment(),
            check=check,
        ).stdout

    def game(self, arguments, **how):
        return self.run(*self.program, *arguments.split(), **how)

    def bare_start(self):
        self.run(self.python, "-c", "pass")

    def watch(self, *arguments, cwd=None):
        """Return the seconds, and the most memory seen. A page that processes share counts once."""
        start = perf_counter()
        process = psutil.Popen(
            [*self.program, *arguments],
            cwd=cwd or self.folder,
            env=get_environment(),
            stdout=subprocess.DEVNULL,
        )
        most = 0
        while process.poll() is None:
            most = max(most, sum(map(get_bytes, [process, *process.children(recursive=True)])))
            sleep(0.25)
        assert process.returncode == 0
        return perf_counter() - start, most / 1e6

    def get_megabytes(self, *command, data=b""):
        """Return the command's peak memory. A small process starts it: the peak is inherited."""
        script = (
            "import resource, subprocess, sys;"
            "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
            "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
        )
        peak = int(self.run(self.python, "-c", script, *command, data=data))
        return peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def get_bytes(process):
    try:
        memory = process.memory_full_info()
    except psutil.Error:
        return 0
    return getattr(memory, "pss", memory.uss)
