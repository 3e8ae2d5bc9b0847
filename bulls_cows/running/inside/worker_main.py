"""The process that does one run of pytest, and nothing else before or after."""

import multiprocessing
import os
import signal
import sys
import tempfile
from contextlib import nullcontext
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import NoReturn

import pytest

from bulls_cows.running.inside.chance import Chance, seeded_hypothesis
from bulls_cows.running.inside.failures import tidy
from bulls_cows.running.inside.origin import redirect_imports
from bulls_cows.running.inside.processes import start_family
from bulls_cows.running.inside.recorder import Recorder
from bulls_cows.running.inside.watchdog import Watchdog
from bulls_cows.running.job import Job
from bulls_cows.running.journal import Journal, Reported, RunEnded
from bulls_cows.running.outcome import Halt, Stop

JOURNAL = "journal"
CANNOT_WRITE = 74  # An exit status.
OPTIONS = (  # These change what pytest prints and when it stops, but not whether a test passes.
    "--tb=no",
    "--no-header",
    "--color=no",
    "--maxfail=0",
    "-Wignore:Module already imported:pytest.PytestAssertRewriteWarning",  # As a host does.
)


def work(orders: Connection) -> NoReturn:  # pragma: no cover - coverage cannot see a worker
    """Wait for a job, and for an empty folder to do it in."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    host = multiprocessing.parent_process()
    assert host is not None
    if host.sentinel in wait([orders, host.sentinel]):
        os._exit(1)
    job, scratch = orders.recv()
    start_family(2 * job.limits.memory_bytes)
    try:
        _run(job, scratch)
    except OSError:  # Not a test's own, which pytest would have caught.
        os._exit(CANNOT_WRITE)
    os._exit(0)


def _run(job: Job, scratch: Path) -> None:  # pragma: no cover
    journal = Journal(scratch / JOURNAL)
    folder = _move_into_copy(job, scratch)
    output = _redirect_output(scratch)

    def halt(why: Halt) -> NoReturn:
        journal.write(why)
        os._exit(1)

    chance = Chance(job.seed)
    watchdog = Watchdog(job, folder, halt)
    recorder = Recorder(folder, journal, watchdog, chance, job.leave_out)
    plugins: list[object] = [recorder]
    if job.probe:
        plugins.append(job.probe.make_plugin(folder, lambda value: journal.write(Reported(value))))
    arguments = [*OPTIONS, *job.arguments, *(f"--ignore={path}" for path in job.ignored)]
    hypothesis = seeded_hypothesis(scratch / "hypothesis", shrink=job.shrink)
    sys.argv = ["pytest", *arguments]
    with hypothesis if job.uses_hypothesis else nullcontext():
        if job.origin:
            redirect_imports(job.origin.resolve(), folder)
        chance.install()
        watchdog.start()
        try:
            status = pytest.main(arguments, plugins=plugins)
        except Exception as error:  # As when it cannot read its settings.
            status = pytest.ExitCode.INTERNAL_ERROR
            print(f"{type(error).__name__}: {error}")
    is_normal = status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    if not is_normal and not recorder.has_failures:
        sys.stdout.flush()
        sys.stderr.flush()
        halt(Halt(Stop.PYTEST, text=tidy(output.read_text("utf-8", "replace"), folder)))
    journal.write(RunEnded())


def _move_into_copy(job: Job, scratch: Path) -> Path:  # pragma: no cover
    folder = scratch / "workspace"
    folder.mkdir()
    for path, content in job.files.items():
        if path.endswith("/"):
            (folder / path).mkdir(parents=True, exist_ok=True)
        else:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
    os.chdir(folder)
    temporary = scratch / "temporary"  # So that what the tests leave there goes with the rest.
    temporary.mkdir()
    os.environ.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary)))
    tempfile.tempdir = None
    return folder


def _redirect_output(scratch: Path) -> Path:  # pragma: no cover
    path = scratch / "output"
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(file, 1)
    os.dup2(file, 2)
    sys.stdout = open(1, "w", errors="backslashreplace", closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", errors="backslashreplace", closefd=False)  # noqa: SIM115
    return path
