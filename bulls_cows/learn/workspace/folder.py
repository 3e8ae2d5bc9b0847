"""A learner's folder. Nothing in it is replaced without a backup."""

import shutil
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self

from bulls_cows.learn.course.catalogue import find_needs, is_built_in, load_course
from bulls_cows.learn.course.lesson import Lesson, get_name
from bulls_cows.learn.course.position import Position
from bulls_cows.learn.workspace.choice import CHOICE_FILE, write_choice
from bulls_cows.learn.workspace.handout import (
    LAUNCHER,
    TEMPLATE,
    get_first_files,
    get_optional_files,
)
from bulls_cows.learn.workspace.log import Milestone, add_to_log
from bulls_cows.learn.workspace.planted import write_bugs
from bulls_cows.learn.workspace.progress import FILE, Progress, write_progress
from bulls_cows.running.errors import TutorError
from bulls_cows.running.job import Files
from bulls_cows.running.snapshot import SETTINGS_FILES, read_file, take_snapshot

BACKUPS = ".backups"
CARRIED = ".tutor-lessons"  # A teacher's own.
LEFT_BY_THE_SYSTEM = (".DS_Store", "desktop.ini", "Thumbs.db")


def get_default_settings() -> Files:
    return {"pytest.ini": (TEMPLATE / "pytest.ini").read_bytes()}


class Workspace:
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
        workspace = cls(root)
        workspace.add_missing(files)
        (root / "tests").mkdir(exist_ok=True)
        with suppress(FileExistsError):  # A file has the name of their folder.
            workspace.add_missing(get_optional_files())
        workspace.carry(lessons)
        if only:
            write_choice(root, only)
        write_progress(root, Progress(lessons[0].name, {}))
        if lessons[0].is_open:
            add_to_log(root, lessons[0], Position(), Milestone.BEGIN)
        return workspace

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
        for lesson in {*lessons, *find_needs(lessons)}:
            if is_built_in(lesson) or lesson.folder.parent == self.root / CARRIED:
                continue
            files = take_snapshot(lesson.folder)
            for old in self.root.glob(f"{CARRIED}/*"):
                if get_name(old) == lesson.name:
                    shutil.rmtree(old)
            copy = Workspace(self.root / CARRIED / lesson.folder.name)
            copy.add_missing({path: files[path] for path in files if not path.endswith("/")})
            if lesson.is_three_files:
                write_bugs(copy.root, lesson)
            if lesson in lessons:
                self.add_missing(lesson.read("start"))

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
        for path, content in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError), (self.root / path).open("xb") as file:
                file.write(content)

    def replace(self, files: Files, remove: Collection[str] = ()) -> str:
        """Write these files. Return the folder that keeps the old ones, or "" if none differed."""
        self.add_missing(files)
        changed = [path for path in files if read_file(self.root / path) != files[path]]
        backup = self.back_up([*changed, *remove])
        for path in changed:
            (self.root / path).write_bytes(files[path])
        for path in remove:
            (self.root / path).unlink(missing_ok=True)
        return backup

    def back_up(self, paths: list[str]) -> str:
        old = {path: read_file(self.root / path) for path in paths if (self.root / path).exists()}
        if not old:
            return ""
        folder = next(
            f"{BACKUPS}/{n}" for n in count(1) if not (self.root / BACKUPS / str(n)).exists()
        )
        (self.root / folder).mkdir(parents=True)
        Workspace(self.root / folder).add_missing(old)
        return folder
