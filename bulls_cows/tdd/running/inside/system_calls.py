"""The system calls of Linux that the supervisor decides on: their numbers, and their arguments."""

import os
from typing import NamedTuple


class FileArgument(NamedTuple):
    """The places, among a call's arguments, of those that name one file."""

    descriptor: int | None  # Of the folder that the path starts from, or else of the file itself.
    path: int | None


class FileCall(NamedTuple):
    files: tuple[FileArgument, ...]
    is_seen_by_landlock: bool = False  # Then only shared memory is left to the supervisor.
    follows_links: bool = True
    link_flags: int | None = None  # The place of the flags that may say not to follow one.
    open_flags: int | None = None


class Processor(NamedTuple):
    mark: int  # Its AUDIT_ARCH.
    seccomp: int
    numbers: dict[str, int]


BY_PATH = (FileArgument(None, 0),)
BY_DESCRIPTOR = (FileArgument(0, None),)
AT = (FileArgument(0, 1),)
BETWEEN_PATHS = (FileArgument(None, 0), FileArgument(None, 1))
BETWEEN_ATS = (FileArgument(0, 1), FileArgument(2, 3))

SUPERVISED = {
    # Landlock sees no change to a file's mode, owner, times or attributes.
    **dict.fromkeys(("chmod", "chown", "utime", "utimes"), FileCall(BY_PATH)),
    **dict.fromkeys(("setxattr", "removexattr", "truncate"), FileCall(BY_PATH)),
    **dict.fromkeys(
        ("lchown", "lsetxattr", "lremovexattr"), FileCall(BY_PATH, follows_links=False)
    ),
    **dict.fromkeys(("fchmod", "fchown", "fsetxattr", "fremovexattr"), FileCall(BY_DESCRIPTOR)),
    **dict.fromkeys(("fchmodat", "futimesat"), FileCall(AT)),
    **dict.fromkeys(("fchmodat2", "utimensat"), FileCall(AT, link_flags=3)),
    "fchownat": FileCall(AT, link_flags=4),
    # It sees these, but cannot tell a run's own shared memory from another program's.
    "open": FileCall(BY_PATH, True, open_flags=1),
    "openat": FileCall(AT, True, open_flags=2),
    "creat": FileCall(BY_PATH, True),
    "unlink": FileCall(BY_PATH, True, follows_links=False),
    "unlinkat": FileCall(AT, True, follows_links=False),
    **dict.fromkeys(("rename", "link"), FileCall(BETWEEN_PATHS, True, follows_links=False)),
    **dict.fromkeys(
        ("renameat", "renameat2", "linkat"), FileCall(BETWEEN_ATS, True, follows_links=False)
    ),
}

# fmt: off
PROCESSORS = {
    "x86_64": Processor(0xC000003E, 317, {
        "socket": 41, "connect": 42, "socketpair": 53, "kill": 62,
        "chmod": 90, "fchmod": 91, "fchmodat": 268, "fchmodat2": 452,
        "chown": 92, "fchown": 93, "lchown": 94, "fchownat": 260,
        "utime": 132, "utimes": 235, "futimesat": 261, "utimensat": 280,
        "setxattr": 188, "lsetxattr": 189, "fsetxattr": 190,
        "removexattr": 197, "lremovexattr": 198, "fremovexattr": 199,
        "open": 2, "openat": 257, "creat": 85, "truncate": 76, "unlink": 87, "unlinkat": 263,
        "rename": 82, "renameat": 264, "renameat2": 316, "link": 86, "linkat": 265,
    }),
    "aarch64": Processor(0xC00000B7, 277, {
        "socket": 198, "connect": 203, "socketpair": 199, "kill": 129,
        "fchmod": 52, "fchmodat": 53, "fchmodat2": 452, "fchown": 55, "fchownat": 54,
        "utimensat": 88, "setxattr": 5, "lsetxattr": 6, "fsetxattr": 7,
        "removexattr": 14, "lremovexattr": 15, "fremovexattr": 16,
        "openat": 56, "truncate": 45, "unlinkat": 35,
        "renameat": 38, "renameat2": 276, "linkat": 37,
    }),
}
# fmt: on


def get_processor() -> Processor:
    return PROCESSORS[os.uname().machine]
