"""While the tests are surveyed, also record the calls that they make into the code."""

import inspect
import json
import threading
from collections.abc import Callable
from pathlib import Path
from types import CodeType, FrameType

import pytest

from bulls_cows.tdd.mutation.inside.survey import TEST_CODE, OnReturn, Surveyor
from bulls_cows.tdd.search.inside.arguments import ArgumentNoter
from bulls_cows.tdd.search.inside.naming import Namer
from bulls_cows.tdd.search.inside.recording import ScriptWriter
from bulls_cows.tdd.search.inside.records import Recording

MOST_SCRIPTS = 2000


def make_plugin(folder: Path, request: str, report: Callable[[object], None]) -> object:
    """The request lists the files that may be code."""
    return RecordingSurveyor(json.loads(request), folder, report)  # pragma: no cover


class RecordingSurveyor(Surveyor):  # pragma: no cover
    """A surveyor that reports a Recording after its Survey, with a script for each test."""

    def __init__(self, paths: list[str], folder: Path, report: Callable[[object], None]) -> None:
        super().__init__(paths, folder, report)
        self._recording = Recording()
        self._modules: set[str] = set()
        self._writer = ScriptWriter(Namer(self._recording.imports), self._modules)
        self._noter = ArgumentNoter(self._recording.arguments)
        self._files_with_tests: set[str] = set()
        self._call: tuple[FrameType, int] | None = None  # The one being recorded, and its step.
        self._thread = threading.get_ident()

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Only now is it known which of the files hold tests."""
        for item in (item for item in session.items if isinstance(item, pytest.Function)):
            self._files_with_tests.add(str(item.path))

    def pytest_sessionfinish(self) -> None:
        super().pytest_sessionfinish()
        self.report(self._recording)

    def end_test(self) -> None:
        super().end_test()
        script = self._writer.take_script()
        if script and len(self.survey.tests) < MOST_SCRIPTS:
            self._recording.scripts.append(repr(script))

    def watch_call(self, frame: FrameType, path: str) -> OnReturn | None:
        if path != TEST_CODE:
            self._modules.add(str(frame.f_globals.get("__name__")))
            self._noter.note(frame)
        may_be_wanted = path != TEST_CODE or frame.f_code.co_name == "__init__"
        if self._call or self._writer.is_full or not may_be_wanted or not self._is_by_a_test(frame):
            return None
        number = self._writer.begin_call(frame, is_the_tests_own=path == TEST_CODE)
        self._call = (frame, number) if number else None
        return self._end_call

    def _end_call(self, frame: FrameType, result: object) -> None:
        """What a generator hands back first is not the result of the call."""
        if self._call and self._call[0] is frame:
            is_lazy = frame.f_code.co_flags & (inspect.CO_GENERATOR | inspect.CO_ASYNC_GENERATOR)
            self._writer.end_call(self._call[1], None if is_lazy else result)
            self._call = None

    def _is_by_a_test(self, frame: FrameType) -> bool:
        """Return whether a test begins a function here, perhaps through a decorator."""
        code = frame.f_code
        if not code.co_flags & inspect.CO_OPTIMIZED or frame.f_lineno != code.co_firstlineno:
            return False
        caller = frame.f_back
        while caller and not self._is_of_a_test(caller.f_code):
            is_a_wrapper = caller.f_code.co_flags & inspect.CO_NESTED and caller.f_code.co_freevars
            if self.paths_by_filename.get(caller.f_code.co_filename) and not is_a_wrapper:
                return False
            caller = caller.f_back
        is_the_test = not caller and self._is_of_a_test(code)
        return threading.get_ident() == self._thread and not is_the_test

    def _is_of_a_test(self, code: CodeType) -> bool:
        is_test_code = self.paths_by_filename.get(code.co_filename) == TEST_CODE
        return is_test_code or code.co_filename in self._files_with_tests
