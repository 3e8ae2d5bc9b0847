"""Search for examples in a worker, in place of its tests. pytest first sets up the imports."""

import logging
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from bulls_cows.mutation.inside.calls import Call
from bulls_cows.mutation.inside.guard import Guard
from bulls_cows.mutation.inside.search import ExampleSearch
from bulls_cows.mutation.planter import PlantedBug


@dataclass(frozen=True)
class SearchProbe:
    """It reports on each bug in turn: an Example, or None. The bugs are all in one module."""

    module: str  # It is empty if no test imports it.
    bugs: tuple[PlantedBug, ...]
    calls: tuple[Call, ...]

    def make_plugin(self, folder: Path, report: Callable[[object], None]) -> object:
        return _Searcher(self, folder, report)  # pragma: no cover


@dataclass(eq=False)
class _Searcher:  # pragma: no cover - coverage cannot see a worker
    probe: SearchProbe
    folder: Path
    report: Callable[[object], None]

    def pytest_runtestloop(self) -> bool:
        """To return True tells pytest to run no test."""
        sys.dont_write_bytecode = True  # The guard would stop these three, as it does all writing.
        logging.disable()
        warnings.simplefilter("ignore")
        path = self.folder / self.probe.bugs[0].file
        module = self._get_module(path)
        guard = Guard(self.folder, str(module.__file__))
        search = ExampleSearch(module, path.read_bytes(), list(self.probe.calls), guard)
        for bug in self.probe.bugs:
            self.report(search.find(bug))
        return True

    def _get_module(self, path: Path) -> ModuleType:
        """A file that no test imports may be a script, so it must run only under the guard."""
        with suppress(ImportError, ValueError):
            module = import_module(self.probe.module)
            if Path(str(getattr(module, "__file__", ""))).resolve() == path:
                return module
        top = next(folder for folder in path.parents if not (folder / "__init__.py").exists())
        name = ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__")
        spec = spec_from_file_location(name, path)
        assert spec
        return module_from_spec(spec)
