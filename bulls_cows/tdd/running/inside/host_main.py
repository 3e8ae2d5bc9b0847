"""A process that starts one worker after another, and clears up after each.

It has imported pytest and run nothing, so a worker forked from it starts at once. Where there is
no fork, the next worker is started ahead of time. A host outlives the tutor just long enough to
clear up, even if the tutor is killed; multiprocessing's own forkserver would not.

For each job it names a scratch folder, reads an order, beats, and then sends the worker's journal.
Coverage cannot see a host or a worker, so what runs only there is marked. Tests start real ones.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import BinaryIO

from bulls_cows.tdd.running.inside.crossing import Journal
from bulls_cows.tdd.running.inside.processes import (
    Child,
    SpawnedChild,
    adopt_orphans,
    end_family,
    fork,
)
from bulls_cows.tdd.running.inside.supervisor import supervise
from bulls_cows.tdd.running.inside.worker import read_order, work
from bulls_cows.tdd.running.job import JOURNAL, Order
from bulls_cows.tdd.running.outcome import Halt

LONGEST_JOURNAL = 100_000_000
LEAST_ROOM = 1 << 18  # A disk with fewer free bytes is full.


def main() -> None:  # pragma: no cover
    orders = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    quiet = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):  # A user's code must not reach the tutor's pipes.
        os.dup2(quiet, descriptor)
    if sys.argv[1:] == ["worker"]:
        work(read_order(orders.readline()))
    adopt_orphans()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        while True:
            with _make_scratch_folder() as scratch:
                _serve(Path(scratch).resolve(), orders, replies)
    except (OSError, ValueError) as error:  # There is no room, or the tutor has gone.
        with suppress(OSError):
            os.write(replies.fileno(), str(error).encode())
    os._exit(0)


def _make_scratch_folder() -> "TemporaryDirectory[str]":  # pragma: no cover
    """The tutor starts a host in its temporary folder. `tempfile` would pass over a full one."""
    return TemporaryDirectory(prefix="bulls-cows-", dir=Path.cwd(), ignore_cleanup_errors=True)


def _serve(scratch: Path, orders: BinaryIO, replies: BinaryIO) -> None:  # pragma: no cover
    def reply(line: bytes = b"", content: bytes = b"") -> None:
        replies.write(line + b"\n" + content)
        replies.flush()

    start_worker = _prepare_worker(orders, replies)
    reply(b"\nscratch " + json.dumps(str(scratch)).encode())
    line = orders.readline()
    order = read_order(line)
    limits = order.job.limits
    limits = replace(limits, run_seconds=limits.run_seconds * (1 + len(order.job.forks)))
    free_bytes = [LEAST_ROOM]

    def beat() -> None:
        free_bytes.append(shutil.disk_usage(scratch).free)
        reply()

    content = b""
    with suppress(OSError), closing(Journal(scratch / JOURNAL)) as journal:  # The disk is asked.
        with ExitStack() as until_the_end:
            reason = start_worker(order, line, until_the_end).wait(limits, beat)
        journal.write(halt=Halt(reason))  # It counts only if the worker could not say.
        with (scratch / JOURNAL).open("rb") as file:
            content = file.read(min(LONGEST_JOURNAL, os.fstat(file.fileno()).st_size))
    if min(free_bytes) < LEAST_ROOM or not _has_room(scratch):
        shutil.rmtree(scratch, ignore_errors=True)  # Other runs are waiting for the room.
        content = b'{"disk_is_full": true}'
    reply(b"journal %d" % len(content), content)


def _has_room(folder: Path) -> bool:  # pragma: no cover
    """Try it, since a quota does not show in the free space."""
    try:
        with TemporaryFile(dir=folder) as file:
            file.write(bytes(LEAST_ROOM))
    except OSError:
        return False
    return True


def _prepare_worker(
    *pipes: BinaryIO,
) -> Callable[[Order, bytes, ExitStack], Child]:  # pragma: no cover
    """Return a function that starts a worker. The stack that it is given ends that worker."""

    def fork_worker(order: Order, line: bytes, stack: ExitStack) -> Child:
        if order.job.probe:
            import_module(order.job.probe.module)  # Once, for all the workers to come.
        ours, theirs = socket.socketpair()
        is_supervised = sys.platform == "linux" and order.confinement.is_on
        if (child := fork()) is None:
            for pipe in pipes:
                pipe.close()
            ours.close()
            if not is_supervised:
                theirs.close()
            work(order, theirs if is_supervised else None)
        theirs.close()
        stack.enter_context(ours)
        if is_supervised:
            stack.enter_context(supervise(order, ours))
        stack.callback(end_family, child)
        return child

    if hasattr(os, "fork"):
        return fork_worker
    process = subprocess.Popen([sys.executable, sys.argv[0], "worker"], stdin=subprocess.PIPE)

    def instruct_worker(order: Order, line: bytes, stack: ExitStack) -> Child:
        assert process.stdin
        with process.stdin as orders:
            orders.write(line)
        child = SpawnedChild(process)
        stack.callback(end_family, child)
        return child

    return instruct_worker
