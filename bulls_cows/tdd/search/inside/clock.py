"""Move this process to another date and time zone, to see whether a test would last.

Python learns the time from the modules `time` and `datetime`, and other libraries ask those. So
any way of reading the clock, in any package, is moved with them.
"""

import ctypes
import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta, timezone
from typing import Any

import pytest

# Each journey of this length ends in another year and month, and on another weekday and hour.
JOURNEY = timedelta(days=400, hours=9, minutes=17, seconds=23)
ZONES = ("EAS-13:45", "WES+11:30")  # As the variable TZ has them. They lie over a day apart.
NOW_BY_DEFAULT = ("localtime", "gmtime", "ctime")  # Each takes a time, or else reads the clock.


@contextmanager
def travel(journeys: int) -> Iterator[None]:
    """A module that takes `from time import time` must be imported within this, to be moved."""
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", ZONES[journeys % len(ZONES)])
            _reread_zone()
            _move_time(patch, journeys * JOURNEY.total_seconds())
            _move_datetime(patch)
            yield
    finally:
        _reread_zone()
        _announce_changed_classes()


def _move_time(patch: pytest.MonkeyPatch, seconds: float) -> None:
    def default_to_now(convert: Callable[[float], Any]) -> Callable[..., Any]:
        return lambda moment=None: convert(time.time() if moment is None else moment)

    real_time = time.time
    strftime = time.strftime
    asctime = time.asctime
    patch.setattr(time, "time", lambda: real_time() + seconds)
    patch.setattr(time, "time_ns", lambda: int(time.time() * 10**9))
    for name in NOW_BY_DEFAULT:
        patch.setattr(time, name, default_to_now(getattr(time, name)))
    patch.setattr(time, "strftime", lambda form, at=None: strftime(form, at or time.localtime()))
    patch.setattr(time, "asctime", lambda at=None: asctime(at or time.localtime()))


def _move_datetime(patch: pytest.MonkeyPatch) -> None:
    """These classes are written in C, and read the system's clock without asking `time`.

    They refuse new attributes, so the methods are put straight into their dictionaries.
    """

    def now(kind: Any, tz: Any = None) -> Any:
        return kind.fromtimestamp(time.time(), tz)

    def utcnow(kind: Any) -> Any:
        return now(kind, timezone.utc).replace(tzinfo=None)  # noqa: UP017 - for Python 3.10

    [of_date], [of_datetime] = gc.get_referents(vars(date)), gc.get_referents(vars(datetime))
    patch.setitem(of_date, "today", classmethod(lambda kind: kind.fromtimestamp(time.time())))
    patch.setitem(of_datetime, "now", classmethod(now))
    patch.setitem(of_datetime, "utcnow", classmethod(utcnow))
    _announce_changed_classes()


def _announce_changed_classes() -> None:
    """Python remembers where it has found a method. Its subclasses hear of this too."""
    ctypes.pythonapi.PyType_Modified(ctypes.py_object(date))


def _reread_zone() -> None:
    if sys.platform == "win32":
        ctypes.cdll.ucrtbase._tzset()
    else:
        time.tzset()
