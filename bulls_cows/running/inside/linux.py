"""Linux's confinement, which needs no privileges: Landlock for files, and seccomp for sockets.

The numbers are those of linux/landlock.h, linux/seccomp.h and the tables of system calls.
"""

import ctypes
import errno
import os
import struct
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

CREATE_RULESET = 444
ADD_RULE = 445
RESTRICT_SELF = 446
IO_URING_SETUP = 425  # It could open a socket behind seccomp's back.
# For each processor: its mark, and the calls socket, connect and truncate.
PROCESSORS = {"x86_64": (0xC000003E, 41, 42, 76), "aarch64": (0xC00000B7, 198, 203, 45)}

LIST = 0b1000
READ = 0b1101  # Run a file, read it, list a folder.
ALL = 0b111_1111_1111_1111
TRUNCATE = 1 << 14  # Landlock knows it from its version 3 on,
SIGNALS = 0b10  # and these from 6.
ON_A_FILE = TRUNCATE | 0b111
DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/tty", "/dev/ptmx", "/dev/pts", "/dev/shm")


def restrict(
    writable: Sequence[str], readable: Sequence[str], listable: Sequence[str]
) -> None:  # pragma: no cover
    """Raise an OSError if it cannot be done. With nothing `readable`, everything is."""
    version = _call("syscall", CREATE_RULESET, 0, 0, 1)
    if version < 2 or os.uname().machine not in PROCESSORS:  # Version 1 forbids every `mv`.
        raise OSError
    known = ALL if version >= 3 else ALL & ~TRUNCATE
    attributes = struct.pack("QQQ", known, 0, SIGNALS if version >= 6 else 0)
    ruleset = _call("syscall", CREATE_RULESET, attributes, len(attributes), 0)
    grants = (
        ([*writable, *DEVICES], known),
        ([*(readable or ["/"]), "/proc/self"], READ),
        (listable, LIST),
    )
    for paths, rights in grants:
        for path in paths:
            with suppress(FileNotFoundError, PermissionError):
                _grant(ruleset, path, rights)
    no_new_privileges = 38
    _call("prctl", no_new_privileges, 1, 0, 0, 0)
    _call("syscall", RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
    mark, socket, connect, truncate = PROCESSORS[os.uname().machine]
    _forbid(mark, [socket, connect, IO_URING_SETUP, *([truncate] if version < 3 else [])])
    _drop_privileges()


def _grant(ruleset: int, path: str, rights: int) -> None:  # pragma: no cover
    handle = os.open(path, os.O_PATH)
    rule = struct.pack("=Qi", rights if Path(path).is_dir() else rights & ON_A_FILE, handle)
    _call("syscall", ADD_RULE, ruleset, 1, rule, 0)
    os.close(handle)


def _forbid(processor: int, calls: list[int]) -> None:  # pragma: no cover
    """A step is an operation, how many steps to skip if it holds and if not, and a value."""
    load = 0x20
    equals = 0x15
    at_least = 0x35
    answer = 0x06
    deny = (answer, 0, 0, 0x0005_0000 | errno.EACCES)
    steps = [(load, 0, 0, 4), (equals, 1, 0, processor), deny]
    steps += [(load, 0, 0, 0), (at_least, 0, 1, 0x4000_0000), deny]  # The calls of x32.
    for call in calls:
        steps += [(equals, 0, 1, call), deny]
    steps.append((answer, 0, 0, 0x7FFF_0000))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    set_seccomp = 22
    _call("prctl", set_seccomp, 2, struct.pack("HP", len(steps), ctypes.addressof(code)), 0, 0)


def _drop_privileges() -> None:  # pragma: no cover
    """Of root's powers, only the two stay that pass over a file's permissions."""
    header = struct.pack("Ii", 0x2008_0522, 0)
    held = ctypes.create_string_buffer(24)
    _call("capget", header, held)
    kept = struct.unpack_from("I", held)[0] & 0b110
    _call("capset", header, struct.pack("6I", kept, kept, 0, 0, 0, 0))


def _call(function: str, *arguments: object) -> int:  # pragma: no cover
    wide = [ctypes.c_long(one) if isinstance(one, int) else one for one in arguments]
    result: int = getattr(ctypes.CDLL(None), function)(*wide)
    if result < 0:
        raise OSError(function)
    return result
