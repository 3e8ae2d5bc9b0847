"""See folders and archives as one tree of items, with the litter left out."""

import errno
import os
import re
import stat
import tempfile
import unicodedata
import weakref
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bulls_cows.classroom import archives
from bulls_cows.classroom.archives import (
    DAMAGE,
    Allowance,
    Archive,
    ArchiveEntry,
    describe_error,
)
from bulls_cows.learn.workspace.folder import LEFT_BY_THE_SYSTEM
from bulls_cows.running.errors import TutorError
from bulls_cows.running.snapshot import SIGNS_OF_AN_ENVIRONMENT, is_wanted

MAX_UNPACKED = 500_000_000
MAX_ARCHIVES = 2_000  # In one archive, however deep.
MAX_GROWTH = 20  # A large download may unpack to this many times its size.
MAX_PARTS = 40  # Of a path in an archive.
JUNCTION = 0xA0000003  # Windows' other kind of link to a folder.
UNSAFE = "its path is not safe"
PARTS_OF_AN_ENVIRONMENT = ("bin", "include", "lib", "lib64", "scripts", "share")


@dataclass(frozen=True, eq=False)
class Item:
    """A file or a folder, on the disk or in an archive."""

    name: str
    label: str  # The way to it from what the teacher typed.
    is_folder: bool = False
    size: int = 0
    fault: str = ""  # Why it cannot be read, if that is known already.
    path: Path | None = None  # If it is on the disk.
    archive: Archive | None = None  # If it is not.
    entries: tuple[ArchiveEntry, ...] = ()  # A file's own, or all that are below a folder.
    chosen: tuple["Item", ...] = ()  # If only these of a folder's items are meant.

    @property
    def is_archive(self) -> bool:
        return not self.is_folder and bool(archives.SUFFIX.search(self.name))

    @property
    def is_container(self) -> bool:
        return self.is_folder or self.is_archive

    @property
    def position(self) -> int:
        """Its place in the order in which an archive is read. Folders come first."""
        return self.entries[0].position if self.entries and not self.is_folder else -1

    @property
    def is_link(self) -> bool:
        return self.path is not None and self.fault == archives.A_LINK


def tidy(name: str) -> str:
    """Join letters and their accents, which macOS keeps apart, and replace what is not text."""
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "\ufffd", name))


def get_real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises for a loop of links.


def find_item(path: Path, label: str, *, follow_link: bool = False) -> Item:
    item = Item(tidy(path.name), tidy(label), path=path)
    try:
        status = path.stat(follow_symlinks=follow_link)
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.EINVAL):  # Windows calls a wildcard invalid.
            return replace(item, fault=f"it cannot be read: {describe_error(error)}")
        is_link = os.path.lexists(path)
        fault = "it is a link to nothing" if is_link else "there is no such file or folder"
        return replace(item, fault=fault)
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == JUNCTION:
        return replace(item, fault=archives.A_LINK)
    if stat.S_ISDIR(status.st_mode):
        return replace(item, is_folder=True)
    fault = "" if stat.S_ISREG(status.st_mode) else archives.NOT_A_FILE
    return replace(item, size=status.st_size, fault=fault)


def is_litter(item: Item) -> bool:
    """Whether a tool or the system left it. A virtual environment is litter too."""
    if item.name in LEFT_BY_THE_SYSTEM or item.name.startswith("~$"):
        return True
    if not is_wanted(item.name) and not item.name.lstrip(".").startswith("tutor-"):
        return True
    return holds(item, *SIGNS_OF_AN_ENVIRONMENT) and not holds(item, "mygame", "my-game")


def holds(folder: Item, *names: str) -> bool:
    if not folder.is_folder:
        return False
    if folder.path:
        return any(os.path.lexists(folder.path / name) for name in names)
    wanted = {name.encode() for name in names}
    return any(entry.name.partition(b"/")[0] in wanted for entry in folder.entries)


class Browser:
    """Lists items. An archive inside another is copied to `scratch` for as long as it is in use."""

    def __init__(self, scratch: Path, ignored: Collection[Path], size: int) -> None:
        """`size` is that of the files to be browsed. It sets how much may be unpacked to do so."""
        self._scratch = scratch
        self._ignored = ignored
        limit = max(MAX_UNPACKED, MAX_GROWTH * size)
        self._allowance = Allowance(limit, MAX_ARCHIVES, "archives")

    def look_in(self, item: Item) -> list[Item]:
        """Return what a folder or archive holds. Raise a TutorError if it cannot be read."""
        if item.fault:
            raise TutorError(item.fault)
        if item.chosen:
            return list(item.chosen)
        try:
            found = list(self._find_all(item))
        except DAMAGE as error:
            raise TutorError(f"it cannot be read: {describe_error(error)}") from None
        if any(one.name in SIGNS_OF_AN_ENVIRONMENT for one in found):  # Made around the work.
            parts = (*PARTS_OF_AN_ENVIRONMENT, *SIGNS_OF_AN_ENVIRONMENT)
            found = [one for one in found if one.name.lower() not in parts]
        return sorted((one for one in found if not is_litter(one)), key=lambda one: one.name)

    def _find_all(self, item: Item) -> Iterator[Item]:
        if item.is_archive:
            archive = self._list_archive(item)
            entries = tuple(filter(None, map(_make_safe, archive.entries)))
            yield from _list_entries(replace(item, archive=archive, entries=entries))
        elif item.path:
            for path in sorted(item.path.iterdir()):
                if path not in self._ignored:
                    yield find_item(path, _join(item.label, path.name))
        else:
            yield from _list_entries(item)

    def _list_archive(self, item: Item) -> Archive:
        if item.path:
            return archives.list_archive(item.path, item.name, self._allowance)
        self._allowance.pay(item.size, 1)
        handle, name = tempfile.mkstemp(dir=self._scratch)
        remove = partial(Path(name).unlink, missing_ok=True)
        try:
            with os.fdopen(handle, "wb") as file, open_source(item) as read:
                file.writelines(read(item))
            archive = archives.list_archive(Path(name), item.name, self._allowance)
        except BaseException:
            remove()
            raise
        weakref.finalize(archive, remove)
        return archive


@contextmanager
def open_source(item: Item) -> Iterator[Callable[[Item], Iterator[bytes]]]:
    """Give a function that reads this file and others from the same place, in their order there."""
    if item.archive is None:
        yield _read_from_disk
    else:
        with item.archive.open() as read:
            yield lambda file: read(file.entries[0])


def _read_from_disk(item: Item) -> Iterator[bytes]:
    assert item.path
    with item.path.open("rb") as file:
        yield from iter(partial(file.read, archives.CHUNK), b"")


def _join(label: str, name: str) -> str:
    return f"{label.rstrip('/')}/{name}"


def _make_safe(entry: ArchiveEntry) -> ArchiveEntry | None:
    """A path that leads out, or too deep, becomes a faulty file in the folder where it began."""
    parts = [part for part in entry.name.split(b"/") if part not in (b"", b".")]
    if b".." in parts or len(parts) > MAX_PARTS:
        folders = parts[: parts.index(b"..") if b".." in parts else MAX_PARTS][:MAX_PARTS]
        return entry._replace(name=b"/".join([*folders, parts[-1]]), is_folder=False, fault=UNSAFE)
    return entry._replace(name=b"/".join(parts)) if parts else None


def _list_entries(folder: Item) -> Iterator[Item]:
    # Of two files with one name the last counts, as in tar.
    files: dict[tuple[bytes, bool], ArchiveEntry] = {}
    folders: dict[bytes, list[ArchiveEntry]] = {}
    for entry in folder.entries:
        name, _, rest = entry.name.partition(b"/")
        if rest:
            folders.setdefault(name, []).append(ArchiveEntry(rest, *entry[1:]))
        elif entry.is_folder:
            folders.setdefault(name, [])
        else:
            files[name, entry.fault == UNSAFE] = entry

    def make_item(raw_name: bytes, *entries: ArchiveEntry) -> Item:
        name = tidy(raw_name.decode("utf-8", "replace"))
        return Item(name, _join(folder.label, name), archive=folder.archive, entries=entries)

    for name, entries in folders.items():
        yield replace(make_item(name, *entries), is_folder=True)
    for entry in files.values():
        yield replace(make_item(entry.name, entry), size=entry.size, fault=entry.fault)
