"""Decide on the system calls of a confined run that Landlock cannot judge.

Linux holds each such call, in the worker or in any program that it starts, until a thread of the
host has answered. See seccomp_unotify(2). This stops accidents, and no attack: a program could
change a call's arguments after they have been read here.
"""

import ctypes
import errno
import os
import re
import select
import socket
import struct
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Thread

from bulls_cows.tdd.running.inside.audit import write_note
from bulls_cows.tdd.running.inside.linux import SHARED_MEMORY
from bulls_cows.tdd.running.inside.system_calls import (
    SUPERVISED,
    FileArgument,
    FileCall,
    get_processor,
)
from bulls_cows.tdd.running.job import Order

if sys.platform != "win32":
    from fcntl import ioctl

RECEIVE = 0xC0502100
SEND = 0xC0182101
REQUEST = struct.Struct("=QIIiIQ6Q")  # Id, caller, flags, call, processor, place, arguments.
RESPONSE = struct.Struct("=QqiI")  # Its id, a result, an error, and flags.
GO_ON = 1
CURRENT_FOLDER = -100
NO_FOLLOW = 0x100
LONGEST_PATH = 4096


@contextmanager
def supervise(order: Order, channel: socket.socket) -> Iterator[None]:  # pragma: no cover
    """Answer a worker's calls, once it has sent its listener. It must be dead by the end."""
    supervisor = Supervisor(order)
    thread = Thread(target=supervisor.serve, args=[channel])
    thread.start()
    try:
        yield
    finally:
        thread.join()
        for path in supervisor.shared_memory:
            with suppress(OSError):
                path.unlink()


class Supervisor:  # pragma: no cover
    """Lets a run change only its own files, and reach only its own sockets and processes."""

    def __init__(self, order: Order) -> None:
        self.shared_memory: set[Path] = set()  # What the run has made there.
        self._order = order

    def serve(self, channel: socket.socket) -> None:
        """Return when no process of the run is left."""
        for listener in socket.recv_fds(channel, 1, 1)[1]:
            waiting = select.poll()
            waiting.register(listener, select.POLLIN)
            while waiting.poll()[0][1] & select.POLLIN:
                with suppress(FileNotFoundError):  # The caller was killed, or interrupted.
                    self._answer(listener)
            os.close(listener)

    def _answer(self, listener: int) -> None:
        request = bytearray(REQUEST.size)
        ioctl(listener, RECEIVE, request)
        request_id, caller, _, number, _, _, *arguments = REQUEST.unpack(request)
        try:
            is_allowed = self._allows(_list_calls_by_number()[number], caller, arguments)
        except (OSError, ValueError, OverflowError):  # Its arguments cannot be read.
            is_allowed = False
        error = 0 if is_allowed else -errno.EACCES
        ioctl(listener, SEND, RESPONSE.pack(request_id, 0, error, GO_ON if is_allowed else 0))

    def _allows(self, name: str, caller: int, arguments: Sequence[int]) -> bool:
        if name in ("socket", "socketpair"):  # A datagram could be sent anywhere, unconnected.
            return arguments[0] == socket.AF_UNIX and arguments[1] & 0xF == socket.SOCK_STREAM
        if name == "connect":
            address = _read_text(caller, arguments[1] + 2, arguments[2] - 2)  # After the family.
            return bool(address) and self._is_inside(Path(f"/proc/{caller}/cwd", address).resolve())
        if name == "kill":
            return self._may_signal(_as_int(arguments[0]), arguments[1])
        call = SUPERVISED[name]
        for file in call.files:
            path = _find_path(caller, call, file, arguments)
            if not self._may_change(path, call, arguments):
                write_note(self._order.notes, denial=f"change {path}")
                return False
            if name.startswith("unlink"):  # Another run may take that name next.
                self.shared_memory.discard(path)
        return True

    def _may_change(self, path: Path, call: FileCall, arguments: Sequence[int]) -> bool:
        if self._is_inside(path):
            return True
        if path.is_relative_to(Path(SHARED_MEMORY).resolve()):
            if not os.path.lexists(path):
                self.shared_memory.add(path)
            wants_a_new_file = (
                call.open_flags is not None and arguments[call.open_flags] & os.O_EXCL
            )
            return path in self.shared_memory or bool(wants_a_new_file)
        is_harmless = not path.exists() or bool(re.fullmatch(r"/dev/pts/\d+", str(path)))
        return call.is_seen_by_landlock or is_harmless

    def _is_inside(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self._order.writable))

    def _may_signal(self, target: int, signal: int) -> bool:
        """A target below -1 is a group of processes, which has the number of its leader."""
        if not signal or not target or (target != -1 and self._is_of_the_run(abs(target))):
            return True
        write_note(self._order.notes, denial="signal another process")
        return False

    def _is_of_the_run(self, process: int) -> bool:
        """The host adopts the run's orphans. A process that has ended can come to no harm."""
        try:
            status = Path(f"/proc/{process}/status").read_text(errors="replace")
        except FileNotFoundError:
            return True
        parent = int(re.findall(r"(?m)^PPid:\s*(\d+)", status)[0])
        return parent == os.getpid() or (parent > 0 and self._is_of_the_run(parent))


@cache
def _list_calls_by_number() -> dict[int, str]:  # pragma: no cover
    return {number: name for name, number in get_processor().numbers.items()}


def _find_path(caller: int, call: FileCall, file: FileArgument, arguments: Sequence[int]) -> Path:
    """Return the real path of the file, as the caller sees it."""
    descriptor = CURRENT_FOLDER if file.descriptor is None else _as_int(arguments[file.descriptor])
    start = "cwd" if descriptor == CURRENT_FOLDER else f"fd/{descriptor}"
    address = 0 if file.path is None else arguments[file.path]
    name = _read_text(caller, address, LONGEST_PATH) if address else ""
    name = re.sub("^/proc/(thread-)?self/|^/dev/(?=fd/)", f"/proc/{caller}/", name)
    path = Path(f"/proc/{caller}", start, name)
    is_told_not_to = call.link_flags is not None and arguments[call.link_flags] & NO_FOLLOW
    if name and path.is_symlink() and (is_told_not_to or not call.follows_links):
        return Path(os.path.realpath(path.parent), path.name)
    return Path(os.path.realpath(path))


def _read_text(process: int, address: int, size: int) -> str:
    memory = os.open(f"/proc/{process}/mem", os.O_RDONLY)
    try:
        return os.fsdecode(os.pread(memory, min(size, LONGEST_PATH), address).partition(b"\0")[0])
    finally:
        os.close(memory)


def _as_int(argument: int) -> int:
    return ctypes.c_int(argument).value
