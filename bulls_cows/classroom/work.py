"""Read a pupil's files for marking. A file that no test needs must not stand in the way."""

from dataclasses import dataclass, field
from pathlib import Path

from bulls_cows.classroom.items import get_real_path
from bulls_cows.learn.workspace.folder import get_default_settings
from bulls_cows.running.errors import TutorError
from bulls_cows.running.job import Files
from bulls_cows.running.snapshot import MAX_BYTES, MAX_FILES, SETTINGS_FILES, list_files


@dataclass
class Work:
    files: Files = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)


def read_work(root: Path) -> Work:
    """Code comes first, then the smallest files, for as long as there is room."""
    work = Work()
    room = MAX_BYTES
    paths = {path.relative_to(root).as_posix(): path for path in list_files(root, _give_up)}
    for name in sorted(paths, key=lambda name: (not _is_code(name), paths[name].stat().st_size)):
        try:
            content = _read(paths[name], root, room if len(work.files) < MAX_FILES else -1)
        except (OSError, TutorError) as error:
            if _is_code(name):
                reason = error.strerror if isinstance(error, OSError) else error
                raise TutorError(f"{name} cannot be read: {reason}") from None
            work.left_out.append(name)
            continue
        room -= len(content)
        key = f"{name}/" if paths[name].is_dir() else name
        work.files[key] = _as_if_saved_on_unix(content) if _is_code(name) else content
    if not work.files.keys() & SETTINGS_FILES:
        work.files |= get_default_settings()
    work.files = dict(sorted(work.files.items()))
    return work


def _is_code(name: str) -> bool:
    return name.endswith(".py") or name in SETTINGS_FILES


def _read(path: Path, root: Path, room: int) -> bytes:
    if not get_real_path(path).is_relative_to(get_real_path(root)):
        raise TutorError("it is a link to a file outside the hand-in")
    if path.stat().st_size > room:
        raise TutorError(f"a workspace may hold {MAX_FILES:,} files and {MAX_BYTES // 10**6} MB")
    return b"" if path.is_dir() else path.read_bytes()


def _as_if_saved_on_unix(code: bytes) -> bytes:
    return code.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _give_up(error: OSError) -> None:
    raise TutorError(f"the folder {Path(error.filename).name} cannot be read: {error.strerror}")
