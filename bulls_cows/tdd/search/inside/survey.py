"""Watch the tests run on the unchanged code: which lines each reaches, and which calls it makes."""

import inspect
import json
import sys
import threading
from collections.abc import Callable, Generator
from pathlib import Path
from time import perf_counter
from types import CodeType, FrameType
from typing import Any

import pytest

from bulls_cows.tdd.running.inside.recorder import identify
from bulls_cows.tdd.running.outcome import TestId
from bulls_cows.tdd.search.inside.naming import Namer
from bulls_cows.tdd.search.inside.recording import ScriptWriter
from bulls_cows.tdd.search.inside.records import Survey, SurveyedTest

MOST_SCRIPTS = 2000
NEW_PROCESSES = {
    "subprocess.Popen",
    "os.system",
    "os.fork",
    "os.forkpty",
    "os.posix_spawn",
    "os.spawn",
    "_winapi.CreateProcess",
}
UNAUDITED_PROCESSES = ("multiprocessing.popen_spawn_posix", "multiprocessing.popen_forkserver")
# Code that uses one of these names may differ from run to run, whatever the seed.
UNSTEADY = {"time", "time_ns", "now", "utcnow", "today", "perf_counter", "monotonic", "getpid"}
UNSTEADY |= {"perf_counter_ns", "monotonic_ns", "Thread", "ThreadPoolExecutor", "id", "uuid1"}
UNSTEADY |= {"random", "default_rng", "hash"}


def make_plugin(folder: Path, request: str, report: Callable[[object], None]) -> object:
    """The request lists the files that may be code."""
    return _Surveyor(json.loads(request), folder, report)  # pragma: no cover


class _Surveyor:  # pragma: no cover
    def __init__(self, paths: list[str], folder: Path, report: Callable[[object], None]) -> None:
        self._survey = Survey([SurveyedTest(TestId())])
        self._folder = folder
        self._report = report
        self._paths = {folder / path: path for path in paths}
        self._files: dict[str, str | None] = {}  # By Python's name: the path, or "" for a test's.
        self._with_tests: set[str] = set()
        self._modules: set[str] = set()
        self._writer = ScriptWriter(Namer(self._survey.imports), self._modules)
        self._call: tuple[FrameType, int] | None = None  # The one that is being written down.
        self._thread = threading.get_ident()
        self._since = perf_counter()
        self._tracer = self._on_call
        self._is_tracing = False
        sys.addaudithook(self._on_event)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Only now is it known which of the files hold tests."""
        for item in (item for item in session.items if isinstance(item, pytest.Function)):
            self._with_tests.add(str(item.path))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, Any]:
        self._end_test()
        self._survey.tests.append(SurveyedTest(identify(item, self._folder)))
        return (yield)

    def pytest_sessionfinish(self) -> None:
        self._end_test()
        sys.settrace(None)
        self._survey.has_seen_all &= not sys.modules.keys() & UNAUDITED_PROCESSES
        for path in self._paths.values():
            if path not in self._survey.modules and (other := self._find_namesake(path)):
                self._survey.imported_elsewhere[path] = other
        self._report(self._survey)

    def _end_test(self) -> None:
        self._survey.has_seen_all &= sys.gettrace() is self._tracer
        script = self._writer.take_script()
        test = self._survey.tests[-1]
        test.script = repr(script) if script and len(self._survey.tests) < MOST_SCRIPTS else ""
        test.seconds = perf_counter() - self._since
        self._since = perf_counter()

    def _on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Tracing is slow, so it begins only as the first of the project's files is run."""
        if event in NEW_PROCESSES:
            self._survey.has_seen_all = False
        elif (
            event == "exec"
            and not self._is_tracing
            and str(self._folder) in getattr(arguments[0], "co_filename", "")
        ):
            self._is_tracing = True
            threading.settrace(self._tracer)
            sys.settrace(self._tracer)

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if (path := self._files.get(code.co_filename, "?")) is None:
            return None
        if path == "?":
            real = Path(code.co_filename).resolve()
            is_near = real.is_relative_to(self._folder) and real.suffix == ".py"
            self._files[code.co_filename] = self._paths.get(real, "" if is_near else None)
            return self._on_call(frame, event, None)
        test = self._survey.tests[-1]
        test.is_unsteady = test.is_unsteady or not UNSTEADY.isdisjoint(code.co_names)
        is_free = self._call is None and not self._writer.is_full
        if is_free and (path or code.co_name == "__init__") and self._is_a_call(frame):
            number = self._writer.begin_call(frame, is_the_tests_own=not path)
            self._call = (frame, number) if number else None
        if path:
            self._note_function(path, frame)
        note = test.lines.setdefault(path, set()).add if path else int

        def on_line(frame: FrameType, event: str, result: object) -> Any:
            if event == "line":
                note(frame.f_lineno)
            elif event == "return" and self._call and self._call[0] is frame:
                self._writer.end_call(self._call[1], None if _is_lazy(code) else result)
                self._call = None
            return on_line

        return on_line

    def _note_function(self, path: str, frame: FrameType) -> None:
        if path not in self._survey.modules:
            self._survey.modules[path] = str(frame.f_globals.get("__name__"))
            self._modules.add(self._survey.modules[path])
        if len(self._survey.tests) == 1 and frame.f_code.co_flags & inspect.CO_OPTIMIZED:
            self._survey.called_on_import.setdefault(path, set()).add(frame.f_code.co_firstlineno)

    def _is_a_call(self, frame: FrameType) -> bool:
        """Return whether a test begins a function here, perhaps through a decorator."""
        code = frame.f_code
        if not code.co_flags & inspect.CO_OPTIMIZED or frame.f_lineno != code.co_firstlineno:
            return False
        caller = frame.f_back
        while caller and not self._is_of_a_test(caller.f_code):
            is_a_wrapper = caller.f_code.co_flags & inspect.CO_NESTED and caller.f_code.co_freevars
            if self._files.get(caller.f_code.co_filename) and not is_a_wrapper:
                return False
            caller = caller.f_back
        is_the_test = not caller and self._is_of_a_test(code)
        return threading.get_ident() == self._thread and not is_the_test

    def _is_of_a_test(self, code: CodeType) -> bool:
        return self._files.get(code.co_filename) == "" or code.co_filename in self._with_tests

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


def _is_lazy(code: CodeType) -> bool:  # pragma: no cover
    """What a generator hands back first is not the result of the call."""
    return bool(code.co_flags & (inspect.CO_GENERATOR | inspect.CO_ASYNC_GENERATOR))
