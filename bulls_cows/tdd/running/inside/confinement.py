"""Confine this process and all that it starts: by the kernel where it can, and by an audit hook."""

import os
import site
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bulls_cows.tdd.running.inside import audit, linux, seatbelt
from bulls_cows.tdd.running.job import JOURNAL, Order

HOMES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
# A child process loads this as it starts. It may be any Python, and an old one goes without.
FOR_CHILDREN = "import sys\nif sys.version_info >= (3, 10):\n    exec({source!r})\n"


def move_home(home: Path) -> None:  # pragma: no cover
    os.environ["PYTHONUSERBASE"] = site.getuserbase()  # Packages under the real home still load.
    os.environ.update(dict.fromkeys(HOMES, str(home)))
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        del os.environ[name]


def confine(order: Order, supervisor: socket.socket | None) -> bool:  # pragma: no cover
    """Return False if the run must not go on: a hand-in needs the kernel's confinement."""
    scratch = Path(order.scratch)
    order.notes.touch()
    writable = order.writable
    readable = order.confinement.readable
    if readable:
        readable = (*readable, order.scratch)
    hook_for_children = (scratch / "sitecustomize.py").open("w", encoding="utf-8")
    source = Path(audit.__file__).read_text("utf-8")
    with suppress(OSError):  # The probe tells.
        if supervisor:
            listener = linux.restrict(writable, readable, order.confinement.listable)
            socket.send_fds(supervisor, [b"."], [listener])
            os.close(listener)
        elif sys.platform == "darwin":
            seatbelt.restrict(writable, readable, order.confinement.listable)
    is_proven = _is_denied((scratch / JOURNAL).open, "ab") and _is_denied(_bind)
    if readable and not (is_proven and _is_denied(os.listdir, scratch.parent)):
        return False
    arguments = (writable, None if is_proven else order.job.commands)
    with hook_for_children as file:
        file.write(FOR_CHILDREN.format(source=f"{source}\ninstall{arguments!r}"))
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
