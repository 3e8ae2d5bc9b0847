"""Trace the tests on the unchanged code, to learn which lines each of them runs."""

import inspect
import json
import sys
import threading
from collections.abc import Callable, Generator
from pathlib import Path
from time import perf_counter
from types import FrameType
from typing import Any

import pytest

from bulls_cows.tdd.mutation.inside.survey_records import Survey, SurveyedTest
from bulls_cows.tdd.running.inside.recorder import identify
from bulls_cows.tdd.running.outcome import TestId

NEW_PROCESSES = {
    *("subprocess.Popen", "os.system", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn"),
    "_winapi.CreateProcess",
}
UNAUDITED_PROCESSES = ("multiprocessing.popen_spawn_posix", "multiprocessing.popen_forkserver")
# Code that uses one of these names may differ from run to run, whatever the seed.
SIGNS_OF_FLAKINESS = {
    *("time", "time_ns", "now", "utcnow", "today", "perf_counter", "perf_counter_ns"),
    *("monotonic", "monotonic_ns", "getpid", "Thread", "ThreadPoolExecutor", "id", "uuid1"),
    *("random", "default_rng", "hash"),
}
KEEP_OUR_TRACER = (__name__, "threading", "doctest")  # Any other that sets one hides lines from it.
TEST_CODE = ""  # In place of a path: a file of the project that is not among the code.
OnReturn = Callable[[FrameType, object], None]


def make_plugin(folder: Path, request: str, report: Callable[[object], None]) -> object:
    """The request lists the files that may be code."""
    return Surveyor(json.loads(request), folder, report)  # pragma: no cover


class Surveyor:  # pragma: no cover
    """A pytest plugin that traces the project's files, and reports a Survey at the end."""

    def __init__(self, paths: list[str], folder: Path, report: Callable[[object], None]) -> None:
        self.survey = Survey([SurveyedTest(TestId())])
        self.report = report
        self.paths_by_filename: dict[
            str, str | None
        ] = {}  # None is for a file outside the project.
        self._folder = folder
        self._code_paths = {folder / path: path for path in paths}
        self._test_began = perf_counter()
        self._tracer = self._on_call
        self._is_tracing = False

    def pytest_addhooks(self) -> None:
        """pytest calls this as soon as it has the plugin, before it loads any conftest.py."""
        sys.addaudithook(self._on_event)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, Any]:
        self.end_test()
        self.survey.tests.append(SurveyedTest(identify(item, self._folder)))
        return (yield)

    def pytest_sessionfinish(self) -> None:
        self.end_test()
        sys.settrace(None)
        self.survey.has_seen_all &= not sys.modules.keys() & UNAUDITED_PROCESSES
        for path in self._code_paths.values():
            if path not in self.survey.modules and (other := self._find_namesake(path)):
                self.survey.imported_elsewhere[path] = other
        self.report(self.survey)

    def end_test(self) -> None:
        self.survey.has_seen_all &= sys.gettrace() is self._tracer
        self.survey.tests[-1].seconds = perf_counter() - self._test_began
        self._test_began = perf_counter()

    def watch_call(self, frame: FrameType, path: str) -> OnReturn | None:
        """For a subclass that wants to see the calls. It may return what is to hear the result."""
        return None

    def _on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Tracing is slow, so it begins only as the first of the project's files is run."""
        if event in NEW_PROCESSES:
            self.survey.has_seen_all = False
        elif event == "sys.settrace" and self._is_tracing:
            self.survey.has_seen_all &= (
                sys._getframe(1).f_globals.get("__name__") in KEEP_OUR_TRACER
            )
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
        try:
            path = self.paths_by_filename[code.co_filename]
        except KeyError:
            path = self.paths_by_filename[code.co_filename] = self._find_path(code.co_filename)
        if path is None:
            return None
        test = self.survey.tests[-1]
        test.may_be_flaky = test.may_be_flaky or not SIGNS_OF_FLAKINESS.isdisjoint(code.co_names)
        lines_run: set[int] = set()
        on_return = self.watch_call(frame, path)
        if path != TEST_CODE:
            self._note_function(path, frame)
            lines_run = test.lines.setdefault(path, lines_run)

        def on_line(frame: FrameType, event: str, result: object) -> Any:
            if event == "line":
                lines_run.add(frame.f_lineno)
            elif event == "return" and on_return:
                on_return(frame, result)
            return on_line

        return on_line

    def _find_path(self, filename: str) -> str | None:
        real = Path(filename).resolve()
        is_in_the_project = real.is_relative_to(self._folder) and real.suffix == ".py"
        return self._code_paths.get(real, TEST_CODE if is_in_the_project else None)

    def _note_function(self, path: str, frame: FrameType) -> None:
        self.survey.modules.setdefault(path, str(frame.f_globals.get("__name__")))
        if len(self.survey.tests) == 1 and frame.f_code.co_flags & inspect.CO_OPTIMIZED:
            self.survey.called_on_import.setdefault(path, set()).add(frame.f_code.co_firstlineno)

    def _find_namesake(self, path: str) -> str:
        """Return the file that was imported under this one's name, such as an installed copy."""
        files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
        for file in map(
            Path, files
        ):  # The original has the copy's name, and may have any module's.
            if (
                file.as_posix().endswith(f"/{self._folder.name}/{path}")
                and file != self._folder / path
            ):
                return str(file)
        parts = Path(path).with_suffix("").parts
        parts = parts[:-1] if parts[-1] == "__init__" else parts
        for start in range(len(parts)):
            is_top = not self._folder.joinpath(*parts[:start], "__init__.py").exists()
            other = getattr(sys.modules.get(".".join(parts[start:])), "__file__", None)
            if other and is_top and parts[start] not in {*sys.stdlib_module_names, "__main__"}:
                return "" if Path(other).is_relative_to(self._folder) else str(other)
        return ""
