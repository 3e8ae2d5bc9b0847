"""Linux's confinement, which needs no privileges.

Landlock decides which files may be read and written. For the system calls that it cannot judge,
a seccomp filter stops the caller until the host's supervisor has decided.

The numbers are those of linux/landlock.h, linux/seccomp.h and linux/filter.h.
"""

import ctypes
import errno
import os
import struct
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from bulls_cows.tdd.running.inside.audit import WRITING
from bulls_cows.tdd.running.inside.system_calls import PROCESSORS, SUPERVISED, get_processor

CREATE_RULESET = 444
ADD_RULE = 445
RESTRICT_SELF = 446

# Landlock's rights.
LIST = 0b1000
READ = 0b1101  # Run a file, read it, list a folder.
ALL = 0b111_1111_1111_1111
TRUNCATE = 1 << 14  # Landlock knows it from its version 3 on,
SIGNALS = 0b10  # and these from 6.
ON_A_FILE = TRUNCATE | 0b111
PLAIN_FILES = TRUNCATE | 0b1_0010_0110  # Make one, remove it, read it and write it.
DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/tty", "/dev/ptmx", "/dev/pts")
SHARED_MEMORY = "/dev/shm"  # multiprocessing keeps its locks there.

# The operations of a filter, and its answers.
LOAD = 0x20
IF_EQUAL = 0x15
IF_AT_LEAST = 0x35
IF_ANY_BIT = 0x45
ANSWER = 0x06
ALLOW = (ANSWER, 0, 0, 0x7FFF_0000)
ASK = (ANSWER, 0, 0, 0x7FC0_0000)
UNKNOWN = (ANSWER, 0, 0, 0x0005_0000 | errno.ENOSYS)
# These would go behind the supervisor's back: io_uring_setup, pidfd_send_signal, openat2,
# setxattrat, removexattrat and file_setattr. A program then falls back on an older call.
HIDDEN_CALLS = (425, 424, 437, 463, 466, 469)


def restrict(
    writable: Sequence[str], readable: Sequence[str], listable: Sequence[str]
) -> int:  # pragma: no cover
    """Return the descriptor for the supervisor, or raise an OSError if it cannot be done.

    With nothing `readable`, everything is.
    """
    version = _call("syscall", CREATE_RULESET, 0, 0, 1)
    if version < 2 or os.uname().machine not in PROCESSORS:  # Version 1 forbids every `mv`.
        raise OSError
    known = ALL if version >= 3 else ALL & ~TRUNCATE
    attributes = struct.pack("QQQ", known, 0, SIGNALS if version >= 6 else 0)
    ruleset = _call("syscall", CREATE_RULESET, attributes, len(attributes), 0)
    grants = (
        ([*writable, *DEVICES], known),
        ([SHARED_MEMORY], known & PLAIN_FILES),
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
    _drop_privileges()
    return _install_filter()


def _grant(ruleset: int, path: str, rights: int) -> None:  # pragma: no cover
    handle = os.open(path, os.O_PATH)
    rule = struct.pack("=Qi", rights if Path(path).is_dir() else rights & ON_A_FILE, handle)
    _call("syscall", ADD_RULE, ruleset, 1, rule, 0)
    os.close(handle)


def _install_filter() -> int:  # pragma: no cover
    """A step is an operation, how many steps to skip if it holds and if not, and a value."""
    processor = get_processor()
    steps = [(LOAD, 0, 0, 4), (IF_EQUAL, 1, 0, processor.mark), UNKNOWN]
    steps += [(LOAD, 0, 0, 0), (IF_AT_LEAST, 0, 1, 0x4000_0000), UNKNOWN]  # The calls of x32.
    for number in HIDDEN_CALLS:
        steps += [(IF_EQUAL, 0, 1, number), UNKNOWN]
    for name, number in processor.numbers.items():
        call = SUPERVISED.get(name)
        if call and call.open_flags is not None:  # To open a file for reading is Landlock's affair.
            load_flags = (LOAD, 0, 0, 16 + 8 * call.open_flags)
            steps += [(IF_EQUAL, 0, 4, number), load_flags, (IF_ANY_BIT, 0, 1, WRITING), ASK, ALLOW]
        else:
            steps += [(IF_EQUAL, 0, 1, number), ASK]
    steps.append(ALLOW)
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    set_filter = 1
    with_a_listener = 8
    despite_signals = 32  # A call that the supervisor has taken up is not interrupted.
    return _call(
        "syscall", processor.seccomp, set_filter, with_a_listener | despite_signals, program
    )


def _drop_privileges() -> None:  # pragma: no cover
    """Of root's powers, only the two stay that pass over a file's permissions."""
    header = struct.pack("Ii", 0x2008_0522, 0)
    held = ctypes.create_string_buffer(24)
    _call("capget", header, held)
    kept = struct.unpack_from("I", held)[0] & 0b110
    _call("capset", header, struct.pack("6I", kept, kept, 0, 0, 0, 0))


def _call(function: str, *arguments: object) -> int:  # pragma: no cover
    wide = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = getattr(ctypes.CDLL(None), function)(*wide)
    if result < 0:
        raise OSError(function)
    return result
