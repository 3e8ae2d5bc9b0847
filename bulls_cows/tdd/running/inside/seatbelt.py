"""The confinement of macOS: a profile for its sandbox, which is called Seatbelt."""

import ctypes
import json
from collections.abc import Sequence

PROFILE = """
(version 1) (allow default) (deny network* signal file-write*) (allow signal (target same-sandbox))
(allow file-write* (regex #"^/dev/(null|zero|ptmx|ttys[0-9]+|fd/[0-9]+)$") {writable})
(allow network* {sockets})
"""
FOR_READING = '(deny file-read-data) (allow file-read-data (literal "/") {readable} {listable})'


def write_profile(writable: Sequence[str], readable: Sequence[str], listable: Sequence[str]) -> str:
    """With nothing `readable`, everything is."""
    sockets = _fill("(local unix-socket {0}) (remote unix-socket {0})", writable)
    profile = PROFILE.format(writable=_fill("{}", writable), sockets=sockets)
    if readable:
        profile += FOR_READING.format(
            readable=_fill("{}", [*readable, "/dev"]),
            listable=_fill("(require-all (vnode-type DIRECTORY) {})", listable),
        )
    return profile


def restrict(
    writable: Sequence[str], readable: Sequence[str], listable: Sequence[str]
) -> None:  # pragma: no cover
    profile = write_profile(writable, readable, listable).encode()
    ctypes.CDLL(None).sandbox_init(profile, 0, ctypes.byref(ctypes.c_char_p()))


def _fill(form: str, paths: Sequence[str]) -> str:
    """Write the form once for each path, with a filter for all that lies under that path."""
    return " ".join(
        form.format(f"(subpath {json.dumps(path, ensure_ascii=False)})") for path in paths
    )
