"""Watch the tests run on the unchanged code: which lines they reach, and which calls they make."""

import inspect
import json
import sys
import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter
from types import CodeType, FrameType
from typing import Any

from bulls_cows.mutation.inside.calls import CallWriter

MOST_LOOKS = 200  # At the calls of one function from outside its file, and again from within.
NEW_PROCESSES = ("subprocess.Popen", "os.system", "os.fork", "os.posix_spawn", "os.spawn")
UNAUDITED_PROCESSES = ("multiprocessing.popen_spawn_posix", "multiprocessing.popen_forkserver")


@dataclass
class FileSurvey:
    module: str = ""  # Its name, if it was imported.
    lines: set[int] = field(default_factory=set)
    calls: dict[str, tuple[str, str]] = field(default_factory=dict)  # A form and its values.


@dataclass
class Survey:
    files: dict[str, FileSurvey]
    slowest_seconds: float = 0.0  # Of one test, or of the loading of all.
    has_seen_all: bool = True  # It has not, if code may have run in another process.
    imported_elsewhere: dict[str, str] = field(default_factory=dict)  # For a file, which instead.


def make_plugin(folder: Path, request: str, report: Callable[[object], None]) -> object:
    return _Surveyor(json.loads(request), folder, report)  # pragma: no cover


class _Surveyor:  # pragma: no cover
    def __init__(self, paths: tuple[str, ...], folder: Path, report: Callable[[object], None]):
        self._survey = Survey({path: FileSurvey() for path in paths})
        self._folder = folder
        self._report = report
        self._by_real_path = {folder / path: file for path, file in self._survey.files.items()}
        self._by_filename: dict[str, FileSurvey | None] = {}
        self._writer = CallWriter()
        self._looks: Counter[tuple[CodeType, bool]] = Counter()
        self._since = perf_counter()
        self._tracer = self._on_call
        sys.addaudithook(self._on_event)
        threading.settrace(self._tracer)
        sys.settrace(self._tracer)

    def pytest_runtest_logstart(self) -> None:
        now = perf_counter()
        self._survey.slowest_seconds = max(self._survey.slowest_seconds, now - self._since)
        self._survey.has_seen_all &= sys.gettrace() is self._tracer
        self._since = now

    def pytest_sessionfinish(self) -> None:
        self.pytest_runtest_logstart()
        self._survey.has_seen_all &= not sys.modules.keys() & UNAUDITED_PROCESSES
        for path, file in self._survey.files.items():
            if not file.module and (other := self._find_namesake(path)):
                self._survey.imported_elsewhere[path] = other
        self._report(self._survey)

    def _on_event(self, event: str, _: object) -> None:
        if event in NEW_PROCESSES or event == "_winapi.CreateProcess":
            self._survey.has_seen_all = False

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        filename = frame.f_code.co_filename
        if filename not in self._by_filename:
            self._by_filename[filename] = self._by_real_path.get(Path(filename).resolve())
        if (file := self._by_filename[filename]) is None:
            return None
        file.module = file.module or str(frame.f_globals.get("__name__"))
        self._record_call(frame, file)
        note = file.lines.add

        def on_line(frame: FrameType, event: str, _: object) -> Any:
            if event == "line":
                note(frame.f_lineno)
            return on_line

        return on_line

    def _record_call(self, frame: FrameType, file: FileSurvey) -> None:
        """A private helper may count on its callers, so it is called only as the tests call it."""
        code = frame.f_code
        is_inner = frame.f_back is not None and frame.f_back.f_code.co_filename == code.co_filename
        self._looks[code, is_inner] += 1
        if self._looks[code, is_inner] > MOST_LOOKS:
            return
        is_function = code.co_flags & inspect.CO_OPTIMIZED
        is_resumed = frame.f_lineno != code.co_firstlineno
        is_private = code.co_name.startswith("_") and not code.co_name.endswith("__")
        if is_function and not is_resumed and not (is_inner and is_private):
            file.calls |= {
                str(one): (one.form, repr(one.values)) for one in self._writer.write(frame)
            }

    def _find_namesake(self, path: str) -> str:
        """Return the file that was imported under this one's name, such as an installed copy."""
        parts = Path(path).with_suffix("").parts
        parts = parts[:-1] if parts[-1] == "__init__" else parts
        for start in range(len(parts)):
            is_top = not self._folder.joinpath(*parts[:start], "__init__.py").exists()
            other = getattr(sys.modules.get(".".join(parts[start:])), "__file__", None)
            if other and is_top and parts[start] not in {*sys.stdlib_module_names, "__main__"}:
                return "" if Path(other).is_relative_to(self._folder) else str(other)
        return ""
