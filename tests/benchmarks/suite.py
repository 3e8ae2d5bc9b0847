"""How long a learner waits for the tests of this clone."""

from functools import partial
from statistics import median

from tests.benchmarks.measure import Figure, compare, get_seconds
from tests.benchmarks.release import unpack_release
from tests.e2e.process import ROOT


def measure(installed):
    test_core = partial(installed.run, "make", "test-core", cwd=ROOT)
    test_core()  # Installs what it needs, and caches the bytecode.
    yield Figure("make test-core", median(get_seconds(test_core) for _ in range(3)), 5, "s")
    ours, released = (
        partial(installed.run, "make", "test", cwd=folder)
        for folder in (ROOT, unpack_release(installed.folder))
    )
    yield Figure("make test / release 2.0.0", compare(ours, released, runs=1), 0.4)
