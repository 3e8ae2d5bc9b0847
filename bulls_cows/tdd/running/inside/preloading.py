"""Import ahead of time what pytest will need, and keep our own imports out of a project's way.

A host imports this module before any other of ours, so that it can tell the two apart.
"""

import sys
from contextlib import suppress
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path
from pkgutil import iter_modules

# Every worker would import these. A stranger's plugin is left to it: that may not bear a fork.
NEEDED_BY_PYTEST = (
    "pytest",
    "difflib",
    "faulthandler",
    "pdb",
    "readline",
    "unittest",
    "xml.etree.ElementTree",
)
KNOWN_PLUGINS = ("hypothesis", "platformdirs", "pytest-cov", "pytest-xdist")

_loaded_by_pytest: set[str] = set()


def preload_pytest() -> None:  # pragma: no cover
    parts = iter_modules(import_module("_pytest").__path__, "_pytest.")
    for module in (*NEEDED_BY_PYTEST, *(part.name for part in parts)):
        with suppress(ImportError):
            import_module(module)
    for package in KNOWN_PLUGINS:
        with suppress(ImportError):
            for plugin in distribution(package).entry_points.select(group="pytest11"):
                plugin.load()
    _loaded_by_pytest.update(name.partition(".")[0] for name in sys.modules)


def forget_our_imports(project: Path) -> None:  # pragma: no cover
    """Unload each module that only we have imported, if the project has a file of its name.

    Plain pytest finds a learner's `tests/fractions.py`, since it has not loaded Python's own.
    """
    names = {path.stem for path in project.rglob("*.py")} - _loaded_by_pytest
    for name in [name for name in sys.modules if name.partition(".")[0] in names]:
        del sys.modules[name]
