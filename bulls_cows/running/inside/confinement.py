"""Confine this process and all that it starts: by the kernel where it can, and by an audit hook."""

import ctypes
import json
import os
import site
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bulls_cows.running.inside import audit, linux
from bulls_cows.running.job import JOURNAL, TEMPORARY, Order

HOMES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
NOTES = "notes"  # In the scratch folder: what the hook has seen, in any process of the run.
SEATBELT = """
(version 1) (allow default) (deny network* signal file-write*) (allow signal (target same-sandbox))
(allow file-write* (regex #"^/dev/(null|zero|ptmx|ttys[0-9]+|fd/[0-9]+)$") {writable})
"""
SEATBELT_FOR_READING = '(deny file-read-data) (allow file-read-data (literal "/") {readable})'


def move_home(home: Path) -> None:  # pragma: no cover
    os.environ["PYTHONUSERBASE"] = site.getuserbase()  # Packages under the real home still load.
    os.environ.update(dict.fromkeys(HOMES, str(home)))
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        del os.environ[name]


def confine(order: Order) -> bool:  # pragma: no cover
    """Return False if the run must not go on: a hand-in needs the kernel's confinement."""
    scratch = Path(order.scratch)
    (scratch / NOTES).touch()
    writable = [str(path) for path in (order.copy, scratch / TEMPORARY, scratch / NOTES)]
    readable = order.confinement.readable
    if readable:
        readable = (*readable, order.scratch)
    hook_for_children = (scratch / "sitecustomize.py").open("w", encoding="utf-8")
    source = Path(audit.__file__).read_text("utf-8")
    with suppress(OSError):  # The probe tells.
        if sys.platform == "linux":
            linux.restrict(writable, readable, order.confinement.listable)
        elif sys.platform == "darwin":
            _fasten_seatbelt(writable, readable)
    is_proven = _is_denied((scratch / JOURNAL).open, "ab") and _is_denied(_bind)
    if readable and not (is_proven and _is_denied(os.listdir, scratch.parent)):
        return False
    arguments = (writable, None if is_proven else order.job.commands)
    with hook_for_children as file:
        print(source, f"install{arguments!r}", sep="\n", file=file)
    paths = [order.scratch, os.getenv("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    audit.install(*arguments)
    return True


def _is_denied(action: Callable[..., object], *arguments: object) -> bool:  # pragma: no cover
    try:
        action(*arguments)
    except PermissionError:
        return True
    return False


def _bind() -> None:  # pragma: no cover
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))


def _fasten_seatbelt(writable: list[str], readable: tuple[str, ...]) -> None:  # pragma: no cover
    def name(*paths: str) -> str:
        return " ".join(f"(subpath {json.dumps(path, ensure_ascii=False)})" for path in paths)

    profile = SEATBELT.format(writable=name(*writable))
    if readable:
        profile += SEATBELT_FOR_READING.format(readable=name(*readable, "/dev"))
    ctypes.CDLL(None).sandbox_init(profile.encode(), 0, ctypes.byref(ctypes.c_char_p()))
