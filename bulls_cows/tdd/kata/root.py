"""Find the top folder of a project, from a folder within it."""

from pathlib import Path

from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.file_names import TEST_FOLDERS, is_collected_by_default
from bulls_cows.tdd.running.snapshot import SETTINGS_FILES

SIGNS_OF_A_ROOT = (*SETTINGS_FILES, "setup.py", ".git")


def find_root(folder: Path) -> Path:
    """A folder with its own code and tests is a project, even inside a larger one."""
    folder = folder.resolve()
    if _holds_home(folder):
        raise TutorError(
            f"kata works on one project, and {folder} holds all your files. Go into the folder "
            "of a project, or make one: bulls-cows kata new NAME"
        )
    place = folder
    while not _is_marked(place) and _is_only_a_part(place) and not _holds_home(place.parent):
        place = place.parent
    return place if _is_marked(place) or (_has_tests(place) and _has_code(place)) else folder


def _holds_home(folder: Path) -> bool:
    return folder == folder.parent or Path.home().resolve().is_relative_to(folder)


def _is_marked(folder: Path) -> bool:
    return _has(folder, *SIGNS_OF_A_ROOT)


def _is_only_a_part(folder: Path) -> bool:
    if folder.name in (*TEST_FOLDERS, "src", "docs") or _has(folder, "__init__.py"):
        return True
    if folder.parent.name in TEST_FOLDERS:
        return True
    is_just_below_a_root = _is_marked(folder.parent) or _has(folder.parent, *TEST_FOLDERS)
    return is_just_below_a_root and _has(folder, "*") and not _has_tests(folder)


def _has_tests(folder: Path) -> bool:
    return _has(folder, *TEST_FOLDERS) or any(
        is_collected_by_default(path.name) for path in folder.glob("*.py")
    )


def _has_code(folder: Path) -> bool:
    packages = {path.parent.name for path in folder.glob("*/__init__.py")}
    return _has(folder, "*.py", "src") or bool(packages - set(TEST_FOLDERS))


def _has(folder: Path, *patterns: str) -> bool:
    return any(any(folder.glob(pattern)) for pattern in patterns)
