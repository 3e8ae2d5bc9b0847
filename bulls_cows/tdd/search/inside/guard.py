"""Make a call that no test has made, and stop it before it reaches outside or runs away.

Confinement keeps it from doing harm. This also keeps one call from changing what the next gives.
Coverage cannot see into a tracer, or into what runs while another tracer has its place.
"""

import os
import signal
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn, TypeVar

from bulls_cows.tdd.running.inside.audit import WRITING

# Python announces what reaches outside as an event. Every event but these stops the call.
HARMLESS_EVENTS = (
    *("builtins.id", "exec", "object.", "import", "compile", "marshal.loads", "os.listdir"),
    *("sys._", "sys.set", "sys.unraisablehook", "pickle.", "os.scandir"),
    *("code.__new__", "function.__new__", "array.__new__"),
)
# What a stopped call has tried, by the start of its event's name.
DEEDS = {
    "builtins.input": "asks for typed input",
    "open": "uses a file",
    "socket.": "uses the network",
    "subprocess.": "starts a program",
    "time.sleep": "waits",
    "": "asks something of the operating system",
}
LAST_RESORT = 1.0  # Seconds of computing, for a loop that lies outside the project's files.

Place = tuple[str, int]
T = TypeVar("T")


class StoppedError(BaseException):
    """It is no Exception, so that the user's own `except` lets it pass."""


class Guard:
    """Counts the lines that a made-up call runs, and stops it if it must."""

    def __init__(self, folder: Path) -> None:
        """The lines that run in this folder are counted."""
        self.steps_in_all = 0
        self.has_run_away = False
        self.lines: dict[Place, int] = {}  # How often each ran in the last call.
        self.stops: dict[str, set[Place]] = {}  # For each deed, the lines that have led to it.
        self._folder = folder
        self._tracers: dict[str, Any] = {}
        self._thread: int | None = None  # The one that is guarded, while any is.
        self._has_stopped = False
        self._last_step = 0

    def install(self) -> None:  # pragma: no cover
        sys.addaudithook(self._on_event)
        time.sleep = lambda seconds: self.stop_for("time.sleep")
        if sys.platform != "win32":
            signal.signal(signal.SIGVTALRM, self._stop)

    def run(self, action: Callable[[], T], most_steps: int) -> T:
        """Steps are counted, and no clock is read, so every machine stops the same calls."""
        self.lines = defaultdict(int)
        self._has_stopped = self.has_run_away = False
        self._last_step = self.steps_in_all + most_steps
        _set_alarm(LAST_RESORT + most_steps / 100_000)  # pragma: no mutate
        self._thread = threading.get_ident()
        try:
            return action()
        finally:
            self._thread = None
            _set_alarm(0)
            if self._has_stopped:  # Even if the code caught that, and went on.
                raise StoppedError

    def count(self, action: Callable[..., T], *arguments: Any) -> T:
        """Within `run`, do what may run the user's code. Tracing would slow our own."""
        tracer = sys.gettrace()
        sys.settrace(self._on_call)
        try:  # pragma: no cover
            return action(*arguments)
        finally:  # pragma: no cover
            sys.settrace(tracer)

    def run_and_count(self, action: Callable[[], T], most_steps: int) -> T:
        return self.run(lambda: self.count(action), most_steps)

    def _stop(self, *_: object) -> NoReturn:  # pragma: no cover
        self._has_stopped = True
        raise StoppedError

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:  # pragma: no cover
        try:
            return self._tracers[frame.f_code.co_filename]
        except KeyError:
            return self._make_tracer(frame.f_code.co_filename)

    def _make_tracer(self, filename: str) -> Any:  # pragma: no cover
        def on_line(frame: FrameType, event: str, _: object) -> Any:
            if event == "line":
                self.lines[path, frame.f_lineno] += 1
                self.steps_in_all += 1
                if self.steps_in_all > self._last_step:
                    self.has_run_away = True
                    self._stop()
            return on_line

        is_own = Path(filename).is_relative_to(self._folder)
        path = Path(os.path.relpath(filename, self._folder)).as_posix() if is_own else ""
        return self._tracers.setdefault(filename, on_line if is_own else None)

    def _on_event(self, event: str, arguments: tuple[Any, ...]) -> None:  # pragma: no cover
        if event.startswith(HARMLESS_EVENTS) or self._thread != threading.get_ident():
            return
        if event != "open" or arguments[2] & WRITING or not self._may_read(arguments[0]):
            self.stop_for(event)

    def stop_for(self, event: str) -> NoReturn:  # pragma: no cover
        deed = next(DEEDS[start] for start in DEEDS if event.startswith(start))
        self.stops.setdefault(deed, set()).update(self.lines)
        self._stop()

    def _may_read(self, file: object) -> bool:  # pragma: no cover
        if isinstance(file, int):  # A descriptor would be one of ours, and be closed afterwards.
            return False
        path = Path(os.path.realpath(str(file)))
        return path.suffix in (".py", ".pyc") or path.is_relative_to(self._folder)


def _set_alarm(seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
