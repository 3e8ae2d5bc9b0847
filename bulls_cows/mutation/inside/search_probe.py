"""Search for examples in a worker, in place of its tests. pytest first sets up the imports."""

import json
import logging
import sys
import warnings
from ast import literal_eval
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from bulls_cows.mutation.changes import Mistake
from bulls_cows.mutation.inside.calls import Call
from bulls_cows.mutation.inside.guard import Guard
from bulls_cows.mutation.inside.search import ExampleSearch
from bulls_cows.mutation.planter import Mutant


def make_plugin(folder: Path, request: str, report: Callable[[object], None]) -> object:
    """It reports on each mutant in turn: an Example, or False. They are all in one module."""
    module, calls, edits, spans = json.loads(request)
    bugs = [
        Mutant(edit[0], edit[1], edit[2], edit[3], Mistake.STEP, range(*span), "")
        for edit, span in zip(edits, spans, strict=True)
    ]
    calls = [Call(form, literal_eval(values)) for form, values in calls]
    return _Searcher(module, bugs, calls, folder, report)


@dataclass(eq=False)
class _Searcher:  # pragma: no cover - coverage cannot see a worker
    module: str  # It is empty if no test imports it.
    bugs: list[Mutant]
    calls: list[Call]
    folder: Path
    report: Callable[[object], None]

    def pytest_runtestloop(self) -> bool:
        """To return True tells pytest to run no test."""
        sys.dont_write_bytecode = True  # The guard would stop these three, as it does all writing.
        logging.disable()
        warnings.simplefilter("ignore")
        path = self.folder / self.bugs[0].file
        module = self._get_module(path)
        guard = Guard(self.folder, str(module.__file__))
        search = ExampleSearch(module, path.read_bytes(), list(self.calls), guard)
        for bug in self.bugs:
            self.report(search.find(bug) or False)
        return True

    def _get_module(self, path: Path) -> ModuleType:
        """A file that no test imports may be a script, so it must run only under the guard."""
        with suppress(ImportError, ValueError):
            module = import_module(self.module)
            if Path(str(getattr(module, "__file__", ""))).resolve() == path:
                return module
        top = next(folder for folder in path.parents if not (folder / "__init__.py").exists())
        name = ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__")
        spec = spec_from_file_location(name, path)
        assert spec
        return module_from_spec(spec)
