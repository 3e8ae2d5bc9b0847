"""Choose the Python that runs a project's tests."""

import os
import shutil
import sys
from pathlib import Path

from bulls_cows.tdd.running.errors import TutorError

WITHIN_AN_ENVIRONMENT = ("bin/python", "Scripts/python.exe", "python.exe")


def find_python(root: Path, asked_for: str | None = None) -> str:
    """That is the one asked for, the active environment's, the project's own, or else ours."""
    if asked_for is not None:
        found = _find_within(Path(asked_for)) or shutil.which(asked_for)
        if not found:
            raise TutorError(f"There is no Python at {asked_for!r}.")
        return str(Path(found).absolute())
    conda = os.getenv("CONDA_PREFIX") if os.getenv("CONDA_DEFAULT_ENV") != "base" else None
    folders = [os.getenv("VIRTUAL_ENV"), conda, root / ".venv", root / "venv"]
    found = next(filter(None, (_find_within(Path(folder)) for folder in folders if folder)), None)
    return found or sys.executable


def _find_within(folder: Path) -> str | None:
    return next(
        (str(folder / place) for place in WITHIN_AN_ENVIRONMENT if (folder / place).is_file()), None
    )
