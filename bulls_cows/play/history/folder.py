"""Lock the folder that holds the saved rounds."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bulls_cows.terminal.data_folder import NAME

if sys.platform == "win32":  # pragma: no cover
    import msvcrt
    from tempfile import gettempdir
else:
    import fcntl


@contextmanager
def lock_folder(folder: Path, seconds: float) -> Iterator[None]:
    """Keep other games from opening or moving the file meanwhile. A kill releases the lock."""
    handle = _open_lock(folder)
    if handle is None:  # pragma: no cover
        yield
        return
    try:
        deadline = time.monotonic() + seconds
        while _is_taken(handle):
            if time.monotonic() > deadline:
                raise TimeoutError("another game has it locked")
            time.sleep(0.005)
        yield
    finally:
        os.close(handle)


def _open_lock(folder: Path) -> int | None:
    """Windows cannot lock a folder, so there a temporary file stands for all of them."""
    if sys.platform == "win32":  # pragma: no cover
        try:
            return os.open(Path(gettempdir(), f"{NAME}.lock"), os.O_RDWR | os.O_CREAT)
        except OSError:
            return None
    return os.open(folder, os.O_RDONLY)


def _is_taken(handle: int) -> bool:
    """Any other error than those named here means a file system without these locks."""
    try:
        if sys.platform == "win32":  # pragma: no cover
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, PermissionError if sys.platform == "win32" else BlockingIOError)
    return False
