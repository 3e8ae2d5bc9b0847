"""Copy one workspace, from the disk or an archive, within limits and into one folder only."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from bulls_cows.classroom.archives import DAMAGE, Allowance, describe_error
from bulls_cows.classroom.items import (
    MAX_UNPACKED,
    UNSAFE,
    Browser,
    Item,
    find_item,
    get_real_path,
    open_source,
)
from bulls_cows.classroom.signs import is_code
from bulls_cows.running.errors import TutorError
from bulls_cows.running.snapshot import MAX_BYTES, SETTINGS_FILES

MAX_FILES = 50_000
# Windows reads these as a device, a drive or another folder. It drops a final dot or space.
NOT_FOR_WINDOWS = re.compile(r"(?is)(con|prn|aux|nul|com\d|lpt\d)(\..*)?|.*[:\\].*|[. ]*")


class LeftOut(NamedTuple):
    path: PurePosixPath  # Within the workspace.
    reason: str
    matters: bool  # Whether a mark could depend on it.

    def __str__(self) -> str:
        return f"{self.path} was left out: {self.reason}"


def unpack(workspace: Item, browser: Browser, folder: Path) -> list[LeftOut]:
    """Raise a TutorError, before anything is written, if it is past a limit."""
    allowance = Allowance(MAX_UNPACKED, MAX_FILES, "files")
    wanted: list[tuple[PurePosixPath, Item]] = []
    left_out = []
    for path, item in _walk(workspace, browser):
        allowance.pay(0 if item.fault else item.size, 1)
        if item.fault:
            left_out.append(_leave_out(path, item, item.fault))
        else:
            wanted.append((path, item))
    folder.mkdir()
    wanted.sort(key=lambda pair: pair[1].position)
    with open_source(wanted[0][1] if wanted else workspace) as read:
        for path, item in wanted:
            try:
                if item.is_folder:
                    (folder / path).mkdir(exist_ok=True)
                else:
                    _write(folder / path, read(item))
            except DAMAGE as error:
                left_out.append(_leave_out(path, item, describe_error(error)))
    return left_out


def _walk(workspace: Item, browser: Browser) -> Iterator[tuple[PurePosixPath, Item]]:
    """Yield all that it holds, each folder before its contents, with any fault that is found."""
    waiting = [(PurePosixPath(item.name), item) for item in browser.look_in(workspace)]
    for path, found in waiting:
        item = _check(_follow_within(workspace, found))
        if item.is_folder:
            try:
                waiting += [(path / one.name, one) for one in browser.look_in(item)]
            except TutorError as error:
                item = replace(item, fault=str(error))
        yield path, item


def _follow_within(workspace: Item, item: Item) -> Item:
    """A link is followed only to a file of the same workspace. Elsewhere may be another's work."""
    if not (item.is_link and item.path and workspace.path) or workspace.chosen:
        return item
    path = get_real_path(item.path)
    target = find_item(path, item.label)
    is_own = path.is_relative_to(workspace.path) and not target.is_folder
    return replace(target, name=item.name) if is_own else item


def _check(item: Item) -> Item:
    if NOT_FOR_WINDOWS.fullmatch(item.name):
        return replace(item, fault=UNSAFE)
    if item.size > MAX_BYTES:
        return replace(item, fault=f"it is over {MAX_BYTES // 10**6} MB")
    return item


def _write(target: Path, chunks: Iterator[bytes]) -> None:
    """Leave no part of a file that fails."""
    file = target.open("xb")
    try:
        with file:
            file.writelines(chunks)
    except DAMAGE:
        target.unlink()
        raise


def _leave_out(path: PurePosixPath, item: Item, reason: str) -> LeftOut:
    """A link in place of mygame or tests is not known to be a folder, hence the names."""
    is_needed = item.name in ("mygame", "tests", *SETTINGS_FILES)
    return LeftOut(path, reason, item.is_folder or is_code(item) or is_needed)
