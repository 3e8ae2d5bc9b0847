"""Start a host, or on Windows a worker. This script may be given to any Python, however old."""

import gc
import sys
from pathlib import Path
from types import ModuleType

OLDEST = {"pytest": (7, 0), "pluggy": (1, 2)}

if __name__ == "__main__":  # pragma: no cover - coverage cannot see a host
    if sys.version_info < (3, 10):  # noqa: UP036 - it may be the project's own Python
        sys.exit("it is older than Python 3.10")
    gc.disable()  # What is imported lives for good, so a collection would only take time.
    from importlib import metadata

    for name, oldest in OLDEST.items():
        try:
            version = metadata.version(name)
        except metadata.PackageNotFoundError:
            sys.exit("it has no " + name + ". Install that there with pip")
        if tuple(map(int, version.split(".")[:2])) < oldest:
            needed = ".".join(map(str, oldest))
            sys.exit("it has " + name + " " + version + ", and I need " + needed + " or newer")
    here = Path(__file__).resolve().parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != here]
    # The package need not be installed here, and its own __init__ asks for a newer Python.
    package = sys.modules["bulls_cows"] = ModuleType("bulls_cows")
    package.__path__ = [str(here.parents[2])]
    from bulls_cows.tdd.running.inside.preloading import preload_pytest

    preload_pytest()
    from bulls_cows.tdd.running.inside import host_main

    gc.freeze()
    gc.enable()
    host_main.main()
