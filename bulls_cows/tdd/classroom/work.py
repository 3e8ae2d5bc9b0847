"""Read a pupil's files for marking. A file that no test needs must not stand in the way."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from bulls_cows.tdd.classroom.archives import describe_error
from bulls_cows.tdd.classroom.items import Item, get_real_path
from bulls_cows.tdd.classroom.unpack import TOO_LARGE, UNSAFE
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.snapshot import MAX_BYTES, MAX_FILES, MOST, SETTINGS_FILES

# Windows reads these as a device, a drive or another folder. It drops a final dot or space.
NOT_FOR_WINDOWS = re.compile(r"(?is)(con|prn|aux|nul|com\d|lpt\d)(\..*)?|.*[:\\].*|[. ]*")


@dataclass
class Work:
    files: Files = field(default_factory=dict)
    losses: list[str] = field(default_factory=list)  # What was left out, and a mark may depend on.
    notes: list[str] = field(default_factory=list)  # What else was.


def read_work(folder: Item) -> Work:
    """Code comes first, then the smallest files, for as long as there is room."""
    work = Work()
    room = MAX_BYTES
    for path, item in sorted(folder.walk(), key=lambda pair: (not _is_code(pair[0]), pair[1].size)):
        try:
            content = _read(path, item, folder, room if len(work.files) < MAX_FILES else -1)
        except (OSError, ValueError) as error:
            # A link in place of mygame or tests is not known to be a folder, hence the names.
            matters = (
                _is_code(path) or path in ("mygame", "tests") or (item.is_folder and item.fault)
            )
            told = work.losses if matters else work.notes
            told.append(f"{path} was left out: {describe_error(error)}")
            continue
        room -= len(content)
        if not item.is_folder:
            work.files[path] = _as_if_saved_on_unix(content) if _is_code(path) else content
        elif not item.inside:
            work.files[f"{path}/"] = b""
    work.files = dict(sorted(work.files.items()))
    return work


def _is_code(path: str) -> bool:
    return path.endswith(".py") or path in SETTINGS_FILES


def _read(path: str, item: Item, top: Item, room: int) -> bytes:
    """A link is followed only to a file of the same work. Elsewhere may be another pupil's."""
    if item.is_link and item.path:
        target = get_real_path(item.path)
        item = next(
            (other for _, other in top.walk() if other.path == target and not other.is_folder), item
        )
    if any(map(NOT_FOR_WINDOWS.fullmatch, PurePosixPath(path).parts)):
        raise ValueError(UNSAFE)
    if item.size > room:
        raise ValueError(TOO_LARGE if item.size > MAX_BYTES else f"the limit is {MOST}")
    if item.fault and not (item.is_archive and item.path and item.size):  # Its bytes may be data.
        raise ValueError(item.fault)
    return item.path.read_bytes() if item.path and not item.is_folder else b""


def _as_if_saved_on_unix(code: bytes) -> bytes:
    return code.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
