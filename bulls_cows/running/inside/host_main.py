"""A process that starts one worker after another, and clears up after each.

It has imported pytest and run nothing, so a worker forked from it starts at once. Where there is
no fork, the next worker is started ahead of time. A host outlives the tutor just long enough to
clear up, even if the tutor is killed; multiprocessing's own forkserver would not.

It reads pickled Jobs. It answers each with a pickled Run, and with None at every beat until then.
"""

import gc
import os
import pickle
import signal
import sys
from contextlib import closing, suppress
from importlib import import_module
from importlib.metadata import distribution
from pkgutil import iter_modules

from bulls_cows.running.inside.processes import adopt_orphans
from bulls_cows.running.inside.worker import Worker
from bulls_cows.running.outcome import Run

# Every worker would import these. A stranger's plugin is left to it: that may not bear a fork.
NEEDED_BY_PYTEST = ("difflib", "pdb", "unittest", "xml.etree.ElementTree")
KNOWN_PLUGINS = ("hypothesis", "platformdirs", "pytest-cov", "pytest-xdist")


def main() -> None:  # pragma: no cover
    jobs = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    for descriptor in (0, 1):  # A learner's code must not reach the tutor's pipes.
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    adopt_orphans()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    _import_ahead()

    def reply(run: Run | None = None) -> None:
        pickle.dump(run, replies)
        replies.flush()

    with suppress(EOFError, OSError, pickle.UnpicklingError):  # The tutor has gone.
        while True:
            with closing(Worker()) as worker:
                reply(worker.run(pickle.load(jobs), reply))
    os._exit(0)


def _import_ahead() -> None:  # pragma: no cover
    for module in NEEDED_BY_PYTEST:
        import_module(module)
    for part in iter_modules(import_module("_pytest").__path__, "_pytest."):
        with suppress(ImportError):
            import_module(part.name)
    for package in KNOWN_PLUGINS:
        with suppress(ImportError):
            for plugin in distribution(package).entry_points.select(group="pytest11"):
                plugin.load()
    gc.freeze()  # All this lives for good, so a worker's collections can skip it.
