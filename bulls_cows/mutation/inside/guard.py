"""Make a call that no test has made, and stop it before it does harm or runs away.

This guards against accidents, such as a file's name among the arguments. It is no sandbox.
Coverage cannot see into a tracer, or into what runs while another tracer has its place.
"""

import io
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn, TypeVar

# Python announces what reaches outside as an event. Every event but these stops the call.
HARMLESS_EVENTS = (
    *("import", "exec", "compile", "marshal.loads", "os.listdir", "builtins.id"),
    *("object.", "sys._getframe", "sys.settrace", "sys.setprofile"),
    *("code.__new__", "function.__new__", "array.__new__"),
)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Chance, the clock and what was opened earlier have no event. Their functions are known by name.
FORBIDDEN_MODULES = ("random", "time", "posix", "nt", "_posixsubprocess", "socket", "sqlite3")
HARMLESS_FUNCTIONS = ("fspath", "stat", "listdir", "getcwd", "_path_", "_getfullpathname")
FORBIDDEN_METHODS = ("now", "utcnow", "today", "write", "writelines", "truncate")

T = TypeVar("T")


class StoppedError(BaseException):
    """It is no Exception, so that the learner's own `except` lets it pass."""


class Guard:
    def __init__(self, folder: Path, filename: str) -> None:
        """The lines that run in this file are noted. Files in the folder may be read."""
        self.steps_in_all = 0
        self.steps = 0
        self.path: set[tuple[int, int]] = set()  # Each line of the last call, and the one before.
        self._folder = folder
        self._filename = filename
        self._is_on = False
        self._has_stopped = False
        self._most_steps = 0
        self._line = 0
        sys.addaudithook(self._on_event)

    def run(self, action: Callable[[], T], most_steps: int) -> T:
        """Steps are counted, and no clock is read, so every machine stops the same calls."""
        self.steps = 0
        self._line = 0
        self.path = set()
        self._has_stopped = False
        self._most_steps = most_steps
        tracer = sys.gettrace()
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            self._is_on = True
            sys.setprofile(self._on_function)
            sys.settrace(self._on_step)
            try:  # pragma: no cover
                return action()
            finally:  # pragma: no cover
                self._most_steps = sys.maxsize
                self._is_on = False
                sys.settrace(tracer)
                sys.setprofile(None)
                self.steps_in_all += self.steps
                if self._has_stopped:  # Even if the code caught that, and went on.
                    raise StoppedError

    def _stop(self) -> NoReturn:  # pragma: no cover
        self._has_stopped = True
        raise StoppedError

    def _on_step(self, frame: FrameType, event: str, _: object) -> Any:  # pragma: no cover
        self.steps += 1
        if self.steps > self._most_steps:
            self._stop()
        if event == "line" and frame.f_code.co_filename == self._filename:
            self.path.add((frame.f_lineno, self._line))
            self._line = frame.f_lineno
        return self._on_step

    def _on_function(self, _: FrameType, event: str, function: Any) -> None:  # pragma: no cover
        if event != "c_call":
            return
        name = function.__name__
        owner = getattr(function, "__self__", None)
        if (function.__module__ or type(owner).__module__) in FORBIDDEN_MODULES:
            if not name.startswith(HARMLESS_FUNCTIONS):
                self._stop()
        elif name in FORBIDDEN_METHODS and not isinstance(owner, io.StringIO | io.BytesIO):
            self._stop()

    def _on_event(self, event: str, arguments: tuple[Any, ...]) -> None:  # pragma: no cover
        if not self._is_on or event.startswith(HARMLESS_EVENTS):
            return
        if event != "open" or not self._is_harmless_reading(arguments[0], arguments[2]):
            self._stop()

    def _is_harmless_reading(self, file: object, flags: int) -> bool:  # pragma: no cover
        if flags & WRITING or not isinstance(file, str | Path):
            return False
        path = Path(os.path.normpath(Path(file).absolute()))
        return path.suffix in (".py", ".pyc") or path.is_relative_to(self._folder)
