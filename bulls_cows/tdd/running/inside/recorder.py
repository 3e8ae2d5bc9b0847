"""The tutor's one pytest plugin. It passes on pytest's own reports."""

import os
import re
import sys
import traceback
from collections.abc import Generator
from dataclasses import replace
from functools import cache
from glob import glob
from pathlib import Path
from subprocess import CalledProcessError, CompletedProcess
from typing import Any

import pytest

from bulls_cows.tdd.running.inside.chance import Chance
from bulls_cows.tdd.running.inside.crossing import Journal
from bulls_cows.tdd.running.inside.denials import Denials
from bulls_cows.tdd.running.inside.failures import get_lines, read_failure, tidy
from bulls_cows.tdd.running.inside.leftovers import Globals, find_leftovers, snapshot_globals
from bulls_cows.tdd.running.inside.watchdog import Watchdog
from bulls_cows.tdd.running.job import Order
from bulls_cows.tdd.running.outcome import (
    Error,
    Failure,
    Halt,
    Settings,
    SourceLine,
    Status,
    Stop,
    TestId,
)


class Recorder:
    """A pytest plugin that picks the tests to run, and writes each outcome in the journal."""

    def __init__(self, order: Order, journal: Journal, watchdog: Watchdog, chance: Chance) -> None:
        self.has_failures = False
        self.variant = order.job.variant
        self._folder = order.copy
        self._journal = journal
        self._watchdog = watchdog
        self._chance = chance
        self._denials = Denials(order, journal)
        self._test = TestId()
        self._status = Status.PASSED
        self._error: BaseException | None = None  # Behind the report that is about to be logged.
        self._used_chance = False
        self._globals_at_start: Globals = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(
        self, early_config: pytest.Config
    ) -> Generator[None, None, None]:
        self._journal.write(settings=self._read_settings(early_config))
        try:
            return (yield)
        except BaseException as error:
            self._fail_to_load(error)
            raise

    @pytest.hookimpl(wrapper=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, Any, Any]:
        if hasattr(config.option, "numprocesses"):  # Tests in other processes could not be seen.
            config.option.numprocesses = 0
        if reruns := sys.modules.get("pytest_rerunfailures"):  # It would open a port for them.
            vars(reruns)["HAS_PYTEST_HANDLECRASHITEM"] = False
        return (yield)

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.File):
            self._start(TestId(self._get_file(collector.path)))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._denials.collect()
        if report.skipped:
            self._journal.write(ended=Status.SKIPPED)

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """If one file has all the tests that are wanted, no other needs to be read."""
        files = {test.file for test in self.variant.only}
        is_other = collection_path.is_file() and self._get_file(collection_path) not in files
        return True if len(files) == 1 and is_other else None

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        only = set(self.variant.only)
        left_out = set(self.variant.leave_out)
        tests = {item: self._identify(item) for item in items}
        items[:] = [item for item in items if tests[item] in only or not only]
        items[:] = [item for item in items if tests[item] not in left_out]

    def pytest_collection_finish(self) -> None:
        self._globals_at_start = {} if self.variant.edit else snapshot_globals(self._folder)

    def pytest_runtest_setup(self) -> None:
        """This comes after the hook of any plugin that seeds chance, and before the fixtures."""
        self._chance.mark()

    pytest_runtest_call = pytest_runtest_setup
    pytest_runtest_teardown = pytest_runtest_setup

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, Any]:
        self._start(self._identify(item))
        self._session = item.session
        if self.variant.edit:  # pytest is slow to write a traceback, and nobody reads it.
            vars(item)["repr_failure"] = lambda *_, **__: ""
        result = yield
        self._denials.collect()
        self._journal.write(ended=self._status, drew=self._used_chance)
        self._watchdog.restart_clock()
        return result

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        report = yield
        self._error = call.excinfo.value if call.excinfo else None
        self._used_chance |= self._chance.was_used()
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        is_subtest = hasattr(report, "context")
        is_skipped = (report.skipped or hasattr(report, "wasxfail")) and not is_subtest
        if report.failed and self._status is not Status.FAILED:
            self._status = Status.FAILED
            self._fail(self._describe(report), f"{report.capstderr}{_get_stderr(self._error)}")
            if self.variant.stops_at_failure and not self._denials.collect():
                self._session.shouldfail = "One failure is enough."
        elif is_skipped and self._status is Status.PASSED:
            self._status = Status.SKIPPED

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            self._fail_to_load(call.excinfo.value)

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if isinstance(excinfo.value, SystemExit):  # A file called exit() as it was loaded.
            self._fail_to_load(excinfo.value)

    def pytest_enter_pdb(self) -> None:
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_stack()]
        self._watchdog.halt(Halt(Stop.DEBUGGER, lines=get_lines(places, self._folder)[-1:]))

    def forget_fork(self, config: pytest.Config) -> None:  # pragma: no cover
        """One that was killed may have left output and notes, in files that it shared."""
        if capture := config.pluginmanager.get_plugin("capturemanager"):
            capture.read_global_capture()
        self._denials.collect()

    def _read_settings(self, config: pytest.Config) -> Settings:
        file = self._get_file(config.inipath) if config.inipath else ""
        patterns = config.getini("testpaths")
        places = [path for pattern in patterns for path in glob(pattern, recursive=True)]  # noqa: PTH207
        return Settings(
            "" if file.startswith("..") else file,
            tuple(config.getini("python_files")),
            tuple(Path(place).as_posix() for place in places),
        )

    def _start(self, test: TestId) -> None:
        self._test = test
        self._status = Status.PASSED
        self._journal.write(started=test)
        self._denials.start_test()
        self._watchdog.restart_clock()
        self._used_chance = False

    def _describe(self, report: pytest.TestReport) -> Failure:
        if self._error is None:  # As when a test passes that was marked as sure to fail.
            failure = Failure(self._test, Error.OTHER, tidy(report.longreprtext, self._folder))
        elif isinstance(self._error, pytest.FixtureLookupError):
            failure = self._read_fixture_error(report)
        else:
            failure = read_failure(self._test, self._error, self._folder)
        _, first_line, title = report.location
        # pytest calls this experimental. Without it, only the label of a subtest is lost.
        head_line = str(getattr(report, "head_line", None) or "")
        return replace(
            failure,
            lines=failure.lines or (SourceLine(self._test.file, (first_line or 0) + 1),),
            subtest=head_line.removeprefix(title).strip() if hasattr(report, "context") else "",
            printed=tidy(report.capstdout, self._folder),
            used_chance=self._used_chance,
            leftovers=()
            if self.variant.edit
            else find_leftovers(self._globals_at_start, self._folder),
        )

    def _read_fixture_error(self, report: pytest.TestReport) -> Failure:
        """The exception has no public message, so take the line that pytest marks with E."""
        text = "\n".join(re.findall(r"^E +(.*)", report.longreprtext, re.MULTILINE))
        is_unknown = re.fullmatch("fixture '.*' not found", text)
        kind = Error.UNKNOWN_FIXTURE if is_unknown else Error.OTHER
        return Failure(self._test, kind, tidy(text or report.longreprtext, self._folder))

    def _fail_to_load(self, error: BaseException) -> None:
        failure = read_failure(self._test, error, self._folder)
        if failure.lines:
            failure = replace(failure, test=TestId(failure.lines[0].file))
        self._fail(failure)

    def _fail(self, failure: Failure, stderr: str = "") -> None:
        self.has_failures = True
        denials = self._denials.collect(f"{failure.text}\n{tidy(stderr, self._folder)}")
        self._journal.write(failure=replace(failure, denials=denials))

    def _identify(self, item: pytest.Item) -> TestId:
        return identify(item, self._folder)

    def _get_file(self, path: Path) -> str:
        return _get_relative(path, self._folder)


def _get_stderr(error: BaseException | None) -> str:
    """Return what the programs that a failing test has run wrote there, if it kept that."""
    frames = traceback.walk_tb(error.__traceback__ if error else None)
    values = [error, *(value for frame, _ in frames for value in list(frame.f_locals.values()))]
    results = [value for value in values if type(value) in (CalledProcessError, CompletedProcess)]
    return "\n".join(os.fsdecode(vars(result)["stderr"] or "") for result in results)


def identify(item: pytest.Item, folder: Path) -> TestId:
    return TestId(_get_relative(item.path, folder), item.nodeid.partition("::")[2])


@cache
def _get_relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()
