"""The process that does one run of pytest, and nothing else before or after."""

import os
import signal
import socket
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import pytest

from bulls_cows.tdd.running.inside.chance import Chance, load_unicode_tables, seed_hypothesis
from bulls_cows.tdd.running.inside.confinement import confine, move_home
from bulls_cows.tdd.running.inside.crossing import Journal, read_records
from bulls_cows.tdd.running.inside.failures import tidy
from bulls_cows.tdd.running.inside.forks import Forker
from bulls_cows.tdd.running.inside.origin import add_import_paths, redirect_imports
from bulls_cows.tdd.running.inside.preloading import forget_our_imports
from bulls_cows.tdd.running.inside.processes import start_family
from bulls_cows.tdd.running.inside.recorder import Recorder
from bulls_cows.tdd.running.inside.watchdog import Watchdog
from bulls_cows.tdd.running.job import (
    JOURNAL,
    TEMPORARY,
    Confinement,
    Edit,
    Job,
    Limits,
    Order,
    Probe,
    Swap,
    Variant,
)
from bulls_cows.tdd.running.outcome import Halt, Stop, TestId

OPTIONS = (  # These change what pytest prints and when it stops, but not whether a test passes.
    "--tb=no",
    "--no-header",
    "--color=no",
    "--maxfail=0",
    "--rootdir=.",
    "-Wignore:Module already imported:pytest.PytestAssertRewriteWarning",  # As a host does.
)


def read_order(line: bytes) -> Order:
    order: Order = read_records(
        line, Order, Job, Limits, Variant, Edit, Swap, Probe, Confinement, TestId
    )
    return order


def work(order: Order, supervisor: socket.socket | None = None) -> NoReturn:  # pragma: no cover
    try:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        start_family(2 * order.job.limits.memory_bytes)
        _run(order, Path(order.scratch), supervisor)
    finally:
        os._exit(0)


def _run(order: Order, scratch: Path, supervisor: socket.socket | None) -> None:  # pragma: no cover
    job = order.job
    folder = order.copy
    journal = Journal(scratch / JOURNAL)
    output = _move_in(order, scratch)

    def halt(why: Halt) -> NoReturn:
        journal.write(halt=why)
        os._exit(1)

    if order.hypothesis_cache:
        load_unicode_tables(order.hypothesis_cache)
    if order.confinement.is_on and not confine(order, supervisor):
        halt(Halt(Stop.NOT_CONFINED))
    if supervisor:
        supervisor.close()
    if order.hypothesis_cache:
        seed_hypothesis(scratch / TEMPORARY / "hypothesis", shrink=job.shrink)
    chance = Chance(job.variant.seed)
    watchdog = Watchdog(job, folder, halt)
    recorder = Recorder(order, journal, watchdog, chance)
    plugins: list[object] = [recorder]
    if job.probe:
        make_plugin = import_module(job.probe.module).make_plugin
        plugins.append(make_plugin(folder, job.probe.request, lambda it: journal.write(report=it)))
    arguments = [*OPTIONS, *job.arguments, *(f"--ignore={path}" for path in job.ignored)]
    if "pytest_cov" not in sys.modules and "--no-cov" in arguments:
        arguments.remove("--no-cov")
    sys.argv = ["pytest", *arguments]
    del sys.modules["__main__"].__file__  # multiprocessing would run it again in each child.
    for name in [name for name in sys.modules if name.partition(".")[0] == "bulls_cows"]:
        del sys.modules[name]  # The project may have a package of that name.
    forget_our_imports(folder)
    if job.origin:
        redirect_imports(Path(job.origin).resolve(), folder)
    if job.import_paths:
        add_import_paths([str(folder / path) for path in job.import_paths])
    chance.install()
    if order.confinement.is_on:
        chance.take_over_entropy()
    if job.forks:
        plugins.append(Forker(order, journal, recorder, chance, watchdog.start))
    else:
        watchdog.start(job.variant)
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
    journal.write(finished=True)


def _move_in(order: Order, scratch: Path) -> Path:  # pragma: no cover
    """Return the file that takes what pytest prints."""
    os.chdir(order.copy)
    for path in order.job.executables:
        Path(path).chmod(0o755)
    for path, target in order.job.links:
        (Path.rmdir if Path(path).is_dir() else Path.unlink)(Path(path))
        Path(path).symlink_to(target)
    if order.job.is_confined or order.confinement.is_on:
        # An edit may change neither the size of a file nor its second.
        sys.dont_write_bytecode = True
        os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    if edit := order.job.variant.edit:
        Path(edit.file).write_bytes(edit.apply(Path(edit.file).read_bytes()))
    (scratch / "pytest.ini").touch()  # So that pytest looks no higher for settings.
    temporary = scratch / TEMPORARY  # So that what the tests leave there goes with the rest.
    temporary.mkdir()
    os.environ.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary)))
    tempfile.tempdir = None
    if order.confinement.has_own_home:
        move_home(temporary)
    output = scratch / "output"
    file = os.open(output, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(file, 1)
    os.dup2(file, 2)
    sys.stdout = open(1, "w", errors="backslashreplace", closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", errors="backslashreplace", closefd=False)  # noqa: SIM115
    return output
