"""One rule for a user's files: we replace only what we wrote, and only while it is as we wrote it.

An output, such as a report, is refused if anything else is in its place. In a workspace, whatever
is in the way is first copied to a backup. A write that fails leaves things as they were.

To know our outputs again, we keep a receipt for each in the data folder: a digest of its contents.
"""

import hashlib
import os
import secrets
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

STANDARD_OUTPUTS = (1, 2)
RECEIPTS = "written"
BACKUPS = ".backups"


def require_writable(path: Path) -> None:
    """Fail now, before any long work, if `write_whole` would. The file stays as it is."""
    if not _is_stream(path):
        _require_ours(path)
        with _naming(path), _draft_for(_find_target(path)) as draft:
            draft.touch(exist_ok=False)


def write_whole(path: Path, content: bytes) -> None:
    """Write an output, whole or not at all."""
    if _is_stream(path):
        with path.open("ab") as stream:
            stream.write(content)
        return
    _require_ours(path)
    _swap_in(path, content)
    with suppress(OSError):  # Without its receipt the file is safe, since it counts as the user's.
        receipt = _get_receipt(path)
        receipt.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        receipt.parent.mkdir(exist_ok=True)
        receipt.write_bytes(hashlib.sha256(content).digest())


def add_missing(root: Path, files: Mapping[str, bytes]) -> None:
    """Make the files that do not exist: all of them, or none. A path ending in / is a folder."""
    made: list[Path] = []
    try:
        for name, content in files.items():
            path = root / name
            folders = [*reversed(path.parents), *([path] if name.endswith("/") else [])]
            for folder in (folder for folder in folders if not folder.exists()):
                folder.mkdir()
                made.append(folder)
            if not os.path.lexists(path):
                with _naming(path), path.open("xb") as file:
                    made.append(path)
                    file.write(content)
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise


def replace_with_backup(
    root: Path, files: Mapping[str, bytes], remove: Collection[str] = ()
) -> str:
    """Write and remove these files. Return the folder that keeps the old ones, or "" if none."""
    add_missing(root, files)
    changed = [name for name in files if (root / name).read_bytes() != files[name]]
    backup = back_up(root, [*changed, *remove])
    for name in changed:
        _swap_in(root / name, files[name])
    for name in remove:
        (root / name).unlink(missing_ok=True)
    return backup


def back_up(root: Path, names: Collection[str]) -> str:
    """Copy those of the files that exist to a new folder, and return it, or "" if none does."""
    old = {name: (root / name).read_bytes() for name in names if (root / name).exists()}
    if not old:
        return ""
    folders = (f"{BACKUPS}/{number}" for number in count(1))
    folder = next(folder for folder in folders if not (root / folder).exists())
    add_missing(root / folder, old)
    return folder


def _require_ours(path: Path) -> None:
    """An empty file, such as mktemp makes, has nothing to lose."""
    if not path.is_file() or not path.stat().st_size:
        return
    try:
        written = _get_receipt(path).read_bytes()
    except OSError:
        reason = "is not a file that I wrote"
    else:
        with _naming(path), path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").digest() == written:
                return
        reason = "has changed since I wrote it"
    raise FileExistsError(
        f"{path} {reason}, so I will not replace it. Move it, or choose another name."
    )


def _get_receipt(path: Path) -> Path:
    from bulls_cows.terminal.data_folder import (
        get_folder,
    )  # It needs a package that may be missing.

    real_path = os.fsencode(os.path.normcase(os.path.realpath(path)))
    return get_folder() / RECEIPTS / hashlib.sha256(real_path).hexdigest()


def _swap_in(path: Path, content: bytes) -> None:
    """Write a draft and then rename it, so that the file is always either old or new."""
    with _naming(path):
        target = _find_target(path)
        with _draft_for(target) as draft:
            with draft.open("xb") as file:
                with suppress(OSError):  # The file is new, or its disk has no permissions.
                    shutil.copymode(target, draft)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)


def _is_stream(path: Path) -> bool:
    """A pipe or a device cannot be replaced. Nor can a file that the shell has opened for us."""
    if not path.exists() or path.is_dir():
        return False
    for descriptor in STANDARD_OUTPUTS:
        with suppress(OSError):  # It is closed.
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return True
    return not path.is_file()


def _find_target(path: Path) -> Path:
    """Follow any link. A rename would replace even a read-only file, so try to open it first."""
    if path.is_dir():
        raise IsADirectoryError(None, "it is a folder")
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise FileNotFoundError(None, "its folder does not exist")
    with suppress(FileNotFoundError):
        os.close(os.open(target, os.O_WRONLY))
    return target


@contextmanager
def _draft_for(target: Path) -> Iterator[Path]:
    draft = target.with_name(f".bulls-cows-{secrets.token_hex(4)}.draft")
    try:
        yield draft
    finally:
        with suppress(OSError):  # It is renamed, or was never made.
            draft.unlink()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """An error speaks of the user's file, and not of the draft."""
    try:
        yield
    except OSError as error:
        message = f"I cannot write {path} ({error.strerror})."
        if isinstance(error, PermissionError):
            message += " If another program has it open, such as Excel, close it there."
        raise type(error)(message) from None
