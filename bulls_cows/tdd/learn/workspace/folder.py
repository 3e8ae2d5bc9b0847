"""A learner's folder. Nothing in it is replaced without a backup."""

from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Self

from bulls_cows.tdd.learn.course.catalogue import find_needs, is_built_in, load_course
from bulls_cows.tdd.learn.course.lesson import Lesson, get_name
from bulls_cows.tdd.learn.course.position import Position
from bulls_cows.tdd.learn.workspace.choice import CHOICE_FILE, encode_choice
from bulls_cows.tdd.learn.workspace.handout import (
    LAUNCHER,
    TEMPLATE,
    get_first_files,
    get_optional_files,
)
from bulls_cows.tdd.learn.workspace.log import Milestone, add_to_log
from bulls_cows.tdd.learn.workspace.planted import BUGS_FILE, encode_bugs
from bulls_cows.tdd.learn.workspace.progress import FILE, Progress, encode_progress
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.snapshot import SETTINGS_FILES, take_snapshot
from bulls_cows.terminal import own_files

CARRIED = ".tutor-lessons"  # A teacher's own.
LEFT_BY_THE_SYSTEM = (".DS_Store", "desktop.ini", "Thumbs.db")


def get_default_settings() -> Files:
    return {"pytest.ini": (TEMPLATE / "pytest.ini").read_bytes()}


class Workspace:
    """A learner's folder, which this makes, finds, reads and adds files to."""

    def __init__(self, root: Path) -> None:
        self.root = root

    @classmethod
    def create(
        cls,
        root: Path,
        course: list[Lesson],
        may_share: Callable[[], bool] = lambda: True,
        *,
        only: list[Lesson] | None = None,
    ) -> Self:
        """`may_share` is asked only if the folder is in use, and nothing in it is in the way."""
        if (root / FILE).exists():
            raise TutorError(
                f"{root} is a workspace already. To go on, run there: bulls-cows learn"
            )
        lessons = only or course
        files = get_first_files(lessons, course)
        for path in files:
            if (root / path).exists():
                raise TutorError(
                    f"{root / path} exists, and I will not replace it. Choose a new folder."
                )
        is_in_use = any(path.name not in LEFT_BY_THE_SYSTEM for path in root.glob("*"))
        if is_in_use and not may_share():
            raise TutorError("I changed nothing. For a new folder: bulls-cows learn start my-game")
        files |= {"tests/": b"", FILE: encode_progress(Progress(lessons[0].name, {}))}
        files |= {CHOICE_FILE: encode_choice(only)} if only else {}
        for path, content in get_optional_files().items():
            if not (root / path).parent.is_file():
                files[path] = content
        for lesson in _list_teachers_own(lessons):
            files |= _get_copy(lesson)
        own_files.add_missing(root, files)
        if lessons[0].is_open:
            add_to_log(root, lessons[0], Position(), Milestone.BEGIN)
        return cls(root)

    @classmethod
    def find(cls, folder: Path) -> Self:
        """Return the workspace that this folder is in."""
        for root in (folder, *folder.parents):
            if cls(root).exists():
                return cls(root)
        raise TutorError(
            "This folder is not a workspace. To make one: bulls-cows learn start my-game"
        )

    def exists(self) -> bool:
        """It is known by its other files too, since the tutor's own may be lost."""
        signs = [[FILE], [CHOICE_FILE], [LAUNCHER], ["mygame/__init__.py", "pytest.ini"]]
        return any(all((self.root / path).exists() for path in sign) for sign in signs)

    def carry(self, lessons: list[Lesson]) -> None:
        """Keep a copy of a teacher's lessons, and of those they need, in place of any older one."""
        for lesson in _list_teachers_own(lessons):
            if lesson.folder.parent == self.root / CARRIED:
                continue
            older = [old for old in self.root.glob(f"{CARRIED}/*") if get_name(old) == lesson.name]
            self.replace_carried(older, _get_copy(lesson))
            if lesson in lessons:
                self.add_missing(lesson.read("start"))

    def replace_carried(self, folders: list[Path], files: Files) -> str:
        """Put these files in place of some carried lessons, and return the backup's folder."""
        old = [path for folder in folders for path in folder.rglob("*")]
        names = [path.relative_to(self.root).as_posix() for path in old if path.is_file()]
        backup = self.replace(files, remove=[name for name in names if name not in files])
        for path in sorted([*folders, *old], reverse=True):
            with suppress(OSError):  # It is a file, or a folder that is still in use.
                path.rmdir()
        return backup

    def load_course(self, added: Path | None = None) -> list[Lesson]:
        """Return the built-in lessons, those that are carried, and any in the folder `added`."""
        has_own = any(self.root.glob(f"{CARRIED}/*/lesson.md"))
        carried = self.root / CARRIED if has_own else None
        return load_course(added, older=carried)

    def read(self) -> Files:
        """Return the files as they are at this moment."""
        files = take_snapshot(self.root)
        return files if files.keys() & SETTINGS_FILES else files | get_default_settings()

    def restore_settings(self) -> None:
        """Without any, plain `pytest` would not find mygame."""
        if not any((self.root / name).exists() for name in SETTINGS_FILES):
            self.add_missing(get_default_settings())

    def add_missing(self, files: Files) -> None:
        own_files.add_missing(self.root, files)

    def replace(self, files: Files, remove: Collection[str] = ()) -> str:
        """Write these files. Return the folder that keeps the old ones, or "" if none differed."""
        return own_files.replace_with_backup(self.root, files, remove)

    def back_up(self, paths: list[str]) -> str:
        return own_files.back_up(self.root, paths)


def _list_teachers_own(lessons: list[Lesson]) -> list[Lesson]:
    """Return those of the lessons, and of the ones that they need, which are not built in."""
    return [lesson for lesson in {*lessons, *find_needs(lessons)} if not is_built_in(lesson)]


def _get_copy(lesson: Lesson) -> Files:
    files = take_snapshot(lesson.folder)
    if lesson.is_three_files:
        files[BUGS_FILE] = encode_bugs(lesson)
    folder = f"{CARRIED}/{lesson.folder.name}"
    return {f"{folder}/{path}": files[path] for path in files if not path.endswith("/")}
