"""Read the files of a workspace that a test might need, as they are at this moment."""

import fnmatch
import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bulls_cows.tdd.running.errors import WorkspaceError
from bulls_cows.tdd.running.job import Files

MAX_BYTES = 20_000_000
MAX_FILES = 2_000
MOST = f"{MAX_FILES:,} files or {MAX_BYTES // 10**6} MB"
# What tools, editors and the tutor itself keep in a workspace.
UNWANTED = (
    *(".git", ".hg", ".idea", ".vscode", "__pycache__", ".*_cache", ".hypothesis", ".tox"),
    *("node_modules", "htmlcov", "mutants", ".coverage", ".DS_Store", "._*", "__MACOSX"),
    *("*~", ".*.sw?", ".#*", "#*#", ".ipynb_checkpoints", ".backups", "tutor-*", ".tutor-*"),
)
ANY_UNWANTED = re.compile("|".join(map(fnmatch.translate, UNWANTED)))
SIGNS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")
SETTINGS_FILES = (  # Where pytest looks for its settings.
    *("pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini"),
    *("pyproject.toml", "tox.ini", "setup.cfg"),
)


class TooLargeError(WorkspaceError):
    """A folder has more files, or larger ones, than are copied for a run."""

    def __init__(self, last_file: str) -> None:
        super().__init__(
            f"The tutor copies the workspace for each run, and takes {MOST} at most. It reached "
            f"that at {last_file}. Move what the tests do not need to another folder."
        )
        self.last_file = last_file


def take_snapshot(root: Path) -> Files:
    files: Files = {}
    room = MAX_BYTES
    for path in list_files(root):
        name = path.relative_to(root).as_posix()
        # An editor may be replacing the file just now, or hold a lock on it.
        with suppress(FileNotFoundError, PermissionError):
            if path.is_dir():
                files[f"{name}/"] = b""
            elif (room := room - path.stat().st_size) >= 0:
                files[name] = read_file(path)
        if room < 0 or len(files) > MAX_FILES:
            raise TooLargeError(name)
    return files


def read_file(path: Path) -> bytes:
    """Windows answers a placeholder that it cannot fetch as it does a closed pipe, with no name."""
    try:
        return path.read_bytes()
    except (FileNotFoundError, PermissionError):
        raise
    except OSError as error:
        raise WorkspaceError(
            f"I cannot read {path} ({error.strerror}). If OneDrive or iCloud keeps it, "
            "make it available on this computer."
        ) from None


def read_source(path: Path) -> bytes:
    """Take out what an editor on Windows may have put in."""
    return read_file(path).removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")


def get_digest(files: Files) -> str:
    """Tell one save from another by code and settings, since a log may change all by itself."""
    code = [(path, files[path]) for path in files if path.endswith(".py") or path in SETTINGS_FILES]
    return hashlib.sha256(repr(sorted(code)).encode()).hexdigest()[:12]


def list_files(root: Path) -> Iterator[Path]:
    """Yield files and empty folders. A link to a folder counts as an empty one."""
    for folder, subfolders, names in os.walk(root):
        is_environment = any(sign in subfolders + names for sign in SIGNS_OF_AN_ENVIRONMENT)
        if is_environment and Path(folder) != root:
            subfolders.clear()
            continue
        if not subfolders and not names:
            yield Path(folder)
        subfolders[:] = sorted(filter(is_wanted, subfolders))
        yield from (path for name in subfolders if (path := Path(folder, name)).is_symlink())
        paths = (Path(folder, name) for name in sorted(filter(is_wanted, names)))
        yield from filter(Path.is_file, paths)


def is_wanted(name: str) -> bool:
    return not ANY_UNWANTED.match(name)


def write_files(folder: Path, files: Files) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        parent, _, name = path.rpartition("/")
        (folder / parent).mkdir(parents=True, exist_ok=True)
        if name:
            (folder / path).write_bytes(content)
