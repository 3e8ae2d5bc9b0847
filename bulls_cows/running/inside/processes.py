"""See to it that no process which a test starts lives on. Each system has its own way.

Coverage cannot see hosts and workers, so what runs only there is marked.
"""

import ctypes
import os
import signal
import sys
from contextlib import suppress

import psutil


def adopt_orphans() -> None:  # pragma: no cover
    """For a host: answer for all its descendants, even those that leave their process group."""
    if sys.platform == "win32":
        _join_new_windows_job()
    elif sys.platform == "linux":
        set_child_subreaper = 36  # Orphans then become our children. See prctl(2).
        ctypes.CDLL(None).prctl(set_child_subreaper, 1, 0, 0, 0)


def start_family(memory_bytes: int) -> None:  # pragma: no cover
    """For a worker: make it possible to end it together with all that it starts."""
    if sys.platform == "win32":
        _join_new_windows_job(memory_bytes)
    else:
        os.setsid()


def end_family(worker: int) -> None:  # pragma: no cover
    """End what a dead worker left. On Windows the system has done so."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker, signal.SIGKILL)
    if sys.platform == "linux":
        while orphans := _find_children():
            for orphan in orphans:
                orphan.kill()
                os.waitpid(orphan.pid, 0)


def get_memory(process: int) -> int:
    """Return the bytes that a process holds in memory, or 0 once it has ended."""
    try:
        return psutil.Process(process).memory_info().rss
    except psutil.Error:
        return 0


def _find_children() -> list[psutil.Process]:  # pragma: no cover
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:  # There is none, as nearly always, and no need to list processes.
        return []
    return psutil.Process().children()


class _BasicLimits(ctypes.Structure):
    """Windows' JOBOBJECT_BASIC_LIMIT_INFORMATION."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("classes", ctypes.c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    """Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("other_memory", ctypes.c_size_t * 3),
    )


def _join_new_windows_job(memory_bytes: int = 0) -> None:  # pragma: no cover
    """Only this process holds the job, so its end closes the job and ends every member."""
    if sys.platform != "win32":
        raise NotImplementedError
    kill_on_close = 0x2000
    limit_process_memory = 0x100
    extended_limits = 9
    limits = _ExtendedLimits(process_memory=memory_bytes)
    limits.basic.flags = kill_on_close | (limit_process_memory if memory_bytes else 0)
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = ctypes.c_void_p
    kernel.GetCurrentProcess.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    kernel.SetInformationJobObject(
        job, extended_limits, ctypes.byref(limits), ctypes.sizeof(limits)
    )
    kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))
