"""Read what a teacher gave into a tree of files and folders, with the litter left out."""

import errno
import os
import re
import stat
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bulls_cows.tdd.classroom.archives import A_LINK, NOT_A_FILE, SUFFIX, describe_error
from bulls_cows.tdd.learn.workspace.folder import LEFT_BY_THE_SYSTEM
from bulls_cows.tdd.running.snapshot import SIGNS_OF_AN_ENVIRONMENT, is_wanted

JUNCTION = 0xA0000003  # Windows' other kind of link to a folder.
PARTS_OF_AN_ENVIRONMENT = ("bin", "include", "lib", "lib64", "scripts", "share")


@dataclass(eq=False)
class Item:
    """A file or a folder. An archive is a file that, once unpacked, has items inside too."""

    name: str
    label: str  # The way to it from what the teacher typed.
    path: Path | None = None  # Where it lies on the disk.
    is_folder: bool = False
    size: int = 0
    fault: str = ""  # Why it cannot be read.
    inside: list["Item"] = field(default_factory=list)
    is_packed: bool = False  # It came out of an archive.

    @property
    def is_archive(self) -> bool:
        return not self.is_folder and bool(SUFFIX.search(self.name))

    @property
    def is_container(self) -> bool:
        return self.is_folder or self.is_archive

    @property
    def is_link(self) -> bool:
        return self.path is not None and self.fault == A_LINK

    def holds(self, *names: str) -> bool:
        return any(item.name in names for item in self.inside)

    def walk(self, top: str = "") -> Iterator[tuple[str, "Item"]]:
        """Yield what is in it, and in its folders, each with its path from here."""
        for item in self.inside:
            yield top + item.name, item
            if item.is_folder:
                yield from item.walk(f"{top}{item.name}/")


def tidy(name: str) -> str:
    """Join letters and their accents, which macOS keeps apart, and replace what is not text."""
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "\ufffd", name))


def get_real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises for a loop of links.


def read_item(path: Path, label: str, ignored: Collection[Path] = ()) -> Item:
    """Links are not followed, and archives are not unpacked."""
    item = Item(tidy(path.name), tidy(label), path)
    try:
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == JUNCTION:
            item.fault = A_LINK
        elif stat.S_ISDIR(status.st_mode):
            item.is_folder = True
            names = [child.name for child in sorted(path.iterdir()) if child not in ignored]
            for name in leave_out_litter(names):
                item.inside.append(read_item(path / name, f"{label.rstrip('/')}/{name}", ignored))
            item.inside = [child for child in item.inside if not is_an_environment(child)]
        else:
            item.size = status.st_size
            item.fault = "" if stat.S_ISREG(status.st_mode) else NOT_A_FILE
    except OSError as error:
        is_missing = error.errno in (errno.ENOENT, errno.EINVAL)  # So Windows calls a wildcard.
        reason = f"it cannot be read: {describe_error(error)}"
        item.fault = "there is no such file or folder" if is_missing else reason
    return item


def leave_out_litter(names: Collection[str]) -> list[str]:
    """Take the names in one folder. A virtual environment may have been made around the work."""
    signs = [name for name in names if name in SIGNS_OF_AN_ENVIRONMENT]
    if signs and not {"mygame", "my-game"} & set(names):
        return signs
    parts = (*PARTS_OF_AN_ENVIRONMENT, *signs) if signs else ()
    return [name for name in names if not is_litter(name) and name.lower() not in parts]


def is_litter(name: str) -> bool:
    """Return whether a tool or the system left it."""
    if name in LEFT_BY_THE_SYSTEM or name.startswith("~$"):
        return True
    return not is_wanted(name) and not name.lstrip(".").startswith("tutor-")


def is_an_environment(item: Item) -> bool:
    return item.holds(*SIGNS_OF_AN_ENVIRONMENT)
