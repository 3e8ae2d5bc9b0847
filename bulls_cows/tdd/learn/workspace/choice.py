"""The lessons that a workspace is for, if not all. docs/reference.md has the format."""

from pathlib import Path

from bulls_cows.tdd.learn.course.catalogue import choose_lessons
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.running.errors import TutorError, WorkspaceError
from bulls_cows.tdd.running.snapshot import read_file
from bulls_cows.terminal.own_files import replace_with_backup

CHOICE_FILE = "tutor-only.txt"


def read_choice(root: Path, course: list[Lesson]) -> list[Lesson] | None:
    """Return None if no lessons were chosen."""
    try:
        names = read_file(root / CHOICE_FILE).decode("utf-8-sig", "replace")
        return choose_lessons(course, names) if names.strip() else None
    except FileNotFoundError:
        return None
    except PermissionError as error:
        raise WorkspaceError(
            f"I cannot read {CHOICE_FILE} ({error.strerror}). If another program has it open, "
            "close it there."
        ) from None
    except WorkspaceError:
        raise
    except TutorError as error:
        raise WorkspaceError(
            f"{CHOICE_FILE} says which lessons you have. {error} Fix that file, or delete it to "
            "get every lesson. To put a teacher's lesson back: "
            "bulls-cows learn start . --lessons FOLDER"
        ) from None


def write_choice(root: Path, lessons: list[Lesson]) -> None:
    replace_with_backup(root, {CHOICE_FILE: encode_choice(lessons)})


def encode_choice(lessons: list[Lesson]) -> bytes:
    return "".join(f"{lesson.name}\n" for lesson in lessons).encode()
