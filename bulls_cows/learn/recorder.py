"""Run pytest in this process, again and again, and report each test as an Outcome."""

import io
import random
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import chdir, redirect_stderr, redirect_stdout
from itertools import zip_longest
from pathlib import Path
from types import FrameType
from typing import Any

import pytest

from bulls_cows.learn.outcome import Outcome

MAX_TEXT = 600
# Each of these costs time on every run, and the tutor has no use for it.
UNUSED_PLUGINS = (
    "cacheprovider doctest faulthandler junitxml legacypath logging pastebin setuponly setupplan "
    "stepwise terminal terminalprogress threadexception unraisableexception warnings"
)
OPTIONS = ["--capture=no", *(f"-pno:{name}" for name in UNUSED_PLUGINS.split())]


class Printed(io.StringIO):
    """Keeps only the start of what is printed, so an endless loop cannot fill the memory."""

    def write(self, text: str) -> int:
        super().write(text[: MAX_TEXT - self.tell()])
        return len(text)


class Recorder:
    """A pytest plugin. It goes by pytest's reports, since the exit code tells too little.

    One session serves every run, as setting one up takes longer than a learner's tests do.
    """

    def __init__(self, send: Callable[[Outcome], object]) -> None:
        self.send = send
        self.folder = Path()
        self.current = Outcome("running")
        self.printed = Printed()

    def serve(self, root: Path, runs: Iterable[tuple[Path, list[str]]]) -> None:
        """Do each run: some test files in a folder of their own, directly under the root."""
        self._runs = runs
        (root / "pytest.ini").touch()  # Or pytest looks for settings further up.
        with chdir(root):
            pytest.main([*OPTIONS, str(root)], [self])

    def get_places(self, frames: Iterable[tuple[FrameType, int]]) -> list[tuple[str, int]]:
        return self._keep_ours((frame.f_code.co_filename, line) for frame, line in frames)

    def pytest_collection(self) -> bool:
        return True  # Each run collects for itself.

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        plugins = session.config.pluginmanager
        for folder, test_files in self._runs:
            self.folder = folder
            search_path, known = list(sys.path), plugins.get_plugins()
            sys.path.insert(0, str(self.folder))
            with chdir(self.folder), redirect_stdout(self.printed), redirect_stderr(Printed()):
                self._run(session, test_files)
            for conftest in plugins.get_plugins() - known:
                plugins.unregister(conftest)
            self._forget_modules()
            sys.path[:] = search_path
        return True

    def _run(self, session: pytest.Session, test_files: list[str]) -> None:
        self._begin(Outcome("running"))
        try:
            items = session.perform_collect([str(self.folder / path) for path in test_files])
            if self.current.status == "failed":
                return
            for item, following in zip_longest(items, items[1:]):
                # Nobody reads pytest's own account of a failure, and it is slow to write.
                item.repr_failure = lambda *_, **__: ""  # type: ignore[method-assign]
                file = item.path.relative_to(self.folder).as_posix()
                self._begin(Outcome("running", file, item.nodeid.partition("::")[2]))
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
                if self.current.status != "failed":
                    self.send(self.current)
        except BaseException as error:  # What pytest lets through, such as a call of exit().
            self._fail(error)

    def _begin(self, running: Outcome) -> None:
        self.current = running
        self.send(running)
        self.printed.seek(0)
        self.printed.truncate()
        random.seed(0)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self.current.status == "running" and (report.skipped or report.when == "call"):
            skipped = not report.passed or hasattr(report, "wasxfail")
            self.current = self.current._replace(status="skipped" if skipped else "passed")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.skipped:
            self.send(Outcome("skipped", report.nodeid.partition("/")[2]))

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        assert call.excinfo
        self._fail(call.excinfo.value)

    def _fail(self, error: BaseException) -> None:
        if self.current.status == "failed":
            return
        if type(error).__name__ in ("CollectError", "ConftestImportFailure"):
            error = error.__cause__ or error
        places = self.get_places(traceback.walk_tb(error.__traceback__))
        traceback.clear_frames(error.__traceback__)  # Frees what an endless loop has hoarded.
        message = "\n".join([str(error)[:MAX_TEXT], *getattr(error, "__notes__", ())])
        if isinstance(error, SyntaxError):
            places += self._keep_ours([(error.filename or "", error.lineno or 1)])
            message = error.msg
        elif isinstance(error, pytest.FixtureLookupError):
            message = f"there is no fixture named {error.argname!r}"
        self.current = self.current._replace(
            status="failed",
            error=type(error).__name__,
            message=message.replace(str(self.folder), ".")[: 2 * MAX_TEXT],
            places=places[:1] + places[1:][-8:],
            printed=self.printed.getvalue(),
        )
        self.send(self.current)

    def _keep_ours(self, places: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
        return [
            (Path(path).relative_to(self.folder).as_posix(), line)
            for path, line in places
            if path.startswith(str(self.folder))
        ]

    def _forget_modules(self) -> None:
        """Or the next run would test this run's code, and every bug would seem to survive."""
        ours = [name for name, module in sys.modules.copy().items() if self._is_ours(module)]
        for name in ours:
            del sys.modules[name]

    def _is_ours(self, module: object) -> bool:
        names = getattr(module, "__dict__", {})
        # A folder with no __init__.py is a package too. It has a path, but no file.
        paths = [names["__file__"]] if names.get("__file__") else names.get("__path__", [])
        return any(str(path).startswith(str(self.folder)) for path in paths)
