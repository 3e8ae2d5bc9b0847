"""Run pytest on one folder, in this process, and report each test as an Outcome."""

import io
import random
import sys
import traceback
from collections.abc import Callable, Generator, Iterable
from contextlib import chdir, redirect_stderr, redirect_stdout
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
    """A pytest plugin. It goes by pytest's reports, since the exit code tells too little."""

    def __init__(self, folder: Path, send: Callable[[Outcome], object]) -> None:
        self.folder, self.send = folder, send
        self.current = Outcome("running")
        self.printed = Printed()

    def run(self, test_files: list[str], *, detailed: bool = True) -> None:
        asserts = "--assert=rewrite" if detailed else "--assert=plain"
        (self.folder / "pytest.ini").touch()  # Or pytest looks for settings further up.
        search_path = list(sys.path)
        sys.path.insert(0, str(self.folder))
        random.seed(0)
        try:
            with chdir(self.folder), redirect_stdout(self.printed), redirect_stderr(Printed()):
                pytest.main([*OPTIONS, asserts, *test_files], [self])
        finally:
            self._forget_modules()
            sys.path[:] = search_path

    def get_places(self, frames: Iterable[tuple[FrameType, int]]) -> list[tuple[str, int]]:
        return self._keep_ours((frame.f_code.co_filename, line) for frame, line in frames)

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(self) -> Generator[None, Any, Any]:
        return (yield from self._report_escapes())

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self) -> Generator[None, Any, Any]:
        return (yield from self._report_escapes())

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, Any]:
        # Nobody reads pytest's own account of a failure, and it is slow to write.
        item.repr_failure = lambda *_, **__: ""  # type: ignore[method-assign]
        file, _, test = item.nodeid.partition("::")
        self.current = Outcome("running", file, test)
        self.send(self.current)
        self.printed.seek(0)
        self.printed.truncate()
        random.seed(0)
        result = yield from self._report_escapes()
        if self.current.status != "failed":
            self.send(self.current)
        return result

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self.current.status == "running" and (report.skipped or report.when == "call"):
            skipped = not report.passed or hasattr(report, "wasxfail")
            self.current = self.current._replace(status="skipped" if skipped else "passed")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.skipped:
            self.send(Outcome("skipped", report.nodeid))

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        assert call.excinfo
        self._fail(call.excinfo.value)

    def _report_escapes(self) -> Generator[None, Any, Any]:
        """Report what pytest lets through, such as a broken conftest.py or a call of exit()."""
        try:
            return (yield)
        except BaseException as error:
            self._fail(error)
            raise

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
