"""Unpack each archive in a tree once, within the limits.

A file gets a name of our own on the disk, so no path in an archive can lead anywhere.
"""

import shutil
import tempfile
from pathlib import Path

from bulls_cows.tdd.classroom.archives import (
    DAMAGE,
    ArchiveEntry,
    describe_error,
    open_tar,
    open_zip,
)
from bulls_cows.tdd.classroom.items import Item, is_an_environment, leave_out_litter, tidy
from bulls_cows.tdd.running.snapshot import MAX_BYTES

MAX_UNPACKED = 500_000_000
MAX_FILES = 50_000
MAX_GROWTH = 20  # A large download may unpack to this many times its size.
MAX_ARCHIVES = 2_000  # In one archive, however deep.
MAX_PARTS = 40  # Of a path in an archive.
UNKNOWN_KINDS = (".7z", ".rar", ".zst")
UNSAFE = "its path is not safe"
TOO_LARGE = f"it is over {MAX_BYTES // 10**6} MB"
PAST_THE_LIMIT = "it unpacks to more than the limit"


def unpack_all(top: Item, scratch: Path) -> None:
    """The outer archives go first, so that a bomb within one leaves the others their share."""
    for outermost in _find_archives(top):
        waiting = [outermost]
        room = 4 * _get_limit(outermost)
        for number, archive in enumerate(waiting):  # The list grows as it is read.
            most_bytes = min(room, _get_limit(archive)) if number < MAX_ARCHIVES else -1
            room -= _unpack(archive, scratch, most_bytes)
            waiting += [found for item in archive.inside for found in _find_archives(item)]


def _find_archives(top: Item) -> list[Item]:
    items = [top, *(item for _, item in top.walk())]
    return [item for item in items if item.is_archive and not item.fault]


def _get_limit(archive: Item) -> int:
    return max(MAX_UNPACKED, MAX_GROWTH * archive.size)


def _unpack(archive: Item, scratch: Path, most_bytes: int) -> int:
    """Return how many bytes it took. What goes wrong becomes the fault of an item."""
    assert archive.path
    suffix = Path(archive.name).suffix.lower()
    if suffix in UNKNOWN_KINDS:
        archive.fault = f"a {suffix} file cannot be read, only a zip or a tar file"
        return 0
    is_zip = suffix == ".zip"
    try:
        with open_zip(archive.path) if is_zip else open_tar(archive.path, most_bytes) as entries:
            files = _plant_tree(archive, list(map(_make_safe, entries)))
            size = sum(item.size for item in files)
            if size > most_bytes or len(files) > max(MAX_FILES, archive.size // 250):
                archive.fault = (
                    f"{PAST_THE_LIMIT} of {MAX_FILES:,} files or {MAX_UNPACKED // 10**6} MB"
                )
                archive.inside = []
                return 0
            folder = Path(tempfile.mkdtemp(dir=scratch))
            for number, item in enumerate(files):
                _write(item, files[item], folder / str(number))
            return size
    except DAMAGE as error:
        kind = "zip" if is_zip else "tar file"
        archive.fault = f"this {kind} cannot be read: {describe_error(error)}"
        return 0


def _make_safe(entry: ArchiveEntry) -> ArchiveEntry:
    """A path that leads out, or too deep, becomes a faulty file in the folder where it began."""
    parts = [part for part in entry.name.split(b"/") if part not in (b"", b".")]
    if b".." in parts or len(parts) > MAX_PARTS:
        folders = parts[: parts.index(b"..") if b".." in parts else MAX_PARTS][:MAX_PARTS]
        return entry._replace(name=b"/".join([*folders, parts[-1]]), is_folder=False, fault=UNSAFE)
    return entry._replace(name=b"/".join(parts))


def _plant_tree(folder: Item, entries: list[ArchiveEntry]) -> dict[Item, ArchiveEntry]:
    """Fill the folder with items. Return the files that are to be written."""
    by_name: dict[str, list[ArchiveEntry]] = {}
    for entry in (entry for entry in entries if entry.name):
        name, _, rest = entry.name.partition(b"/")
        by_name.setdefault(name.decode(errors="surrogateescape"), []).append(
            entry._replace(name=rest)
        )
    files: dict[Item, ArchiveEntry] = {}
    for key in leave_out_litter(sorted(by_name)):
        last = by_name[key][-1]  # Of two files with one name the last counts, as in tar.
        item = Item(tidy(key), f"{folder.label}/{tidy(key)}", is_packed=True)
        if last.is_folder or any(entry.name for entry in by_name[key]):
            item.is_folder = True
            below = _plant_tree(item, by_name[key])
        else:
            item.size = last.size
            is_too_large = last.size > MAX_BYTES and not item.is_archive
            item.fault = last.fault or (TOO_LARGE if is_too_large else "")
            below = {} if item.fault else {item: last}
        if not is_an_environment(item):
            folder.inside.append(item)
            files |= below
    return files


def _write(item: Item, entry: ArchiveEntry, path: Path) -> None:
    try:
        with entry.open() as source, path.open("wb") as target:
            shutil.copyfileobj(source, target)
        item.path = path
    except DAMAGE as error:
        item.fault = describe_error(error)
