"""An audit hook, which stops and notes accidents in Python code. It stops no attack.

A confined run's child processes load a copy of this file as they start, so it imports none of ours.
"""

import errno
import json
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Each event that changes files, with the places of their names among its arguments.
CHANGES = {
    **dict.fromkeys(("open", "sqlite3.connect", "shutil.rmtree", "os.mkdir", "os.rmdir"), (0,)),
    **dict.fromkeys(("os.remove", "os.truncate", "os.chmod", "os.chown", "os.utime"), (0,)),
    **dict.fromkeys(("os.symlink", "shutil.copyfile", "_winapi.CopyFile2"), (1,)),
    **dict.fromkeys(("os.rename", "os.link"), (0, 1)),
}
NETWORK = (
    "socket.__new__",
    "socket.connect",
    "socket.sendto",
    "socket.sendmsg",
    "socket.getaddrinfo",
    "socket.gethostbyname",
)
# Each event that starts a program, with the place of its command line.
STARTS = {"subprocess.Popen": 1, "os.system": 0, "os.exec": 1, "os.spawn": 2, "os.startfile": 0}
WATCHED = {*CHANGES, *NETWORK, *STARTS, "os.kill", "os.killpg"}
UNIX_SOCKETS = 1  # Families of sockets.
WRAPS_A_DESCRIPTOR = -1
HARMLESS = r"(?i)nul|\\\\\.\\nul|/dev/(null|zero|full|tty|ptmx|pts/\d+|std\w+|fd/\d+)"


def install(writable: list[str], commands: Sequence[str] | None) -> None:  # pragma: no cover
    sys.addaudithook(Auditor(writable, commands).on_event)


class Auditor:
    """Hears Python's audit events, and refuses those that would reach outside the run."""

    def __init__(self, writable: list[str], commands: Sequence[str] | None) -> None:
        """The last of `writable` takes the notes. With `commands`, no other program may start."""
        self._writable = writable
        self._commands = commands
        self._notes = Path(writable[-1])

    def on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in WATCHED and (denial := self._find_denial(event, arguments)):
            write_note(self._notes, denial=denial)
            raise PermissionError(errno.EACCES, f"This run is confined, and may not {denial}")

    def _find_denial(self, event: str, arguments: tuple[Any, ...]) -> str:
        if event in NETWORK:
            return (
                ""
                if self._stays_inside(event, arguments) or _is_making_a_pair()
                else "open a connection"
            )
        if event in STARTS:
            return self._check_command(arguments[STARTS[event]])
        if event not in CHANGES:
            return "" if _may_signal(*arguments) else "signal another process"
        if event == "open" and not arguments[2] & WRITING:
            return ""
        for name in (arguments[place] for place in CHANGES[event]):
            if not isinstance(name, int) and (path := self._find_outside(event, os.fsdecode(name))):
                return f"change {path}"
        return ""

    def _find_outside(self, event: str, name: str) -> str:
        if event == "sqlite3.connect":
            name = "" if re.search("mode=(ro|memory)|:memory:", name) else name
            name = re.sub(r"^file:(//(/(?=\w:))?)?|\?.*", "", name)
        if re.fullmatch(HARMLESS, name) or (event == "os.mkdir" and Path(name).is_dir()):
            return ""
        path = Path(os.path.realpath(name))
        if event in ("os.remove", "os.rename"):  # These act on a link, and not where it leads.
            path = Path(os.path.realpath(Path(name).parent), Path(name).name)
        return "" if any(map(path.is_relative_to, self._writable)) else str(path)

    def _check_command(self, line: Any) -> str:
        """The hook cannot see into another program, unless that is this Python."""
        words = line if isinstance(line, list | tuple) else [line]
        command = " ".join(map(os.fsdecode, words)).replace(str(self._notes.parent), "")
        is_python = command.lstrip('"').startswith(sys.executable)
        if not (self._commands is None or command in self._commands or is_python):
            return f"start {command}"
        write_note(self._notes, command=command)
        return ""

    def _stays_inside(self, event: str, arguments: tuple[Any, ...]) -> bool:
        """A run may talk to itself by a Unix socket in its folders, as multiprocessing does."""
        if event == "socket.__new__":
            return arguments[1] in (UNIX_SOCKETS, WRAPS_A_DESCRIPTOR)
        if event not in ("socket.connect", "socket.sendto", "socket.sendmsg"):
            return False
        address = arguments[1]
        if isinstance(address, str) and not address.startswith("\0"):
            return not self._find_outside(event, address)
        return address is None


def write_note(notes: Path, **event: str) -> None:
    with suppress(OSError), notes.open("a", encoding="utf-8") as file:
        file.write(json.dumps(event) + "\n")


def _is_making_a_pair() -> bool:
    """asyncio talks to itself through a pair of sockets, which on Windows are connected by hand."""
    frame = sys._getframe().f_back
    while frame and not frame.f_code.co_name.endswith("socketpair"):
        frame = frame.f_back
    return frame is not None


def _may_signal(pid: int, number: int) -> bool:
    if sys.platform == "win32":
        return pid == os.getpid()
    with suppress(ChildProcessError, AttributeError):  # A child may have a session of its own.
        os.waitid(os.P_PID, max(pid, 1), os.WEXITED | os.WNOHANG | os.WNOWAIT)
        return True
    return number == 0 or (pid > 0 and pid != os.getppid() and os.getsid(pid) == os.getsid(0))
