"""Put folders back as they were, so that no fork sees what an earlier one wrote."""

import os
import shutil
import stat
from pathlib import Path
from typing import NamedTuple


class FileState(NamedTuple):
    mode: int
    size: int
    modified: int


class Checkpoint:
    """Remembers what some folders hold, and can put them back to that."""

    def __init__(self, tops: list[Path]) -> None:
        self._tops = tops
        self._states: dict[Path, FileState] = {}
        self._contents: dict[Path, Path | bytes] = {}  # For a link, where it leads.

    def save(self) -> None:
        paths = [path for top in self._tops for path in [top, *top.rglob("*")]]
        for path in (path for path in paths if not path.is_symlink()):
            # The clock of files is coarse, so only an older time is sure to differ from a change's.
            os.utime(path, ns=(path.stat().st_mtime_ns - 10**8,) * 2)
        self._states = {path: _get_state(path) for path in paths}
        self._contents = {
            path: path.readlink() if path.is_symlink() else path.read_bytes()
            for path in self._states
            if path.is_symlink() or path.is_file()
        }

    def restore(self) -> None:
        """Each folder comes before what it holds. Its time tells whether it has anything new."""
        changed = [path for path, state in self._states.items() if _get_state(path) != state]
        for path in changed:
            self._put_back(path)
        for path in (path for path in changed if not path.is_symlink()):
            os.utime(path, ns=(self._states[path].modified,) * 2)

    def _put_back(self, path: Path) -> None:
        mode = self._states[path].mode
        content = self._contents.get(path)
        if stat.S_IFMT(_get_state(path).mode) != stat.S_IFMT(mode) or isinstance(content, Path):
            _remove(path)
        if isinstance(content, Path):
            path.symlink_to(content)
        elif content is None:
            path.mkdir(exist_ok=True)
            path.chmod(mode)
            for new in (child for child in path.iterdir() if child not in self._states):
                _remove(new)
        else:
            path.touch()
            path.chmod(0o600)
            path.write_bytes(content)
            path.chmod(mode)


def _get_state(path: Path) -> FileState:
    try:
        status = path.lstat()
    except OSError:
        return FileState(0, 0, 0)
    size = status.st_size if stat.S_ISREG(status.st_mode) else 0
    return FileState(status.st_mode, size, status.st_mtime_ns)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
