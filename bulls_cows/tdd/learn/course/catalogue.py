"""The lessons in their order: the built-in ones, and then a teacher's own."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from bulls_cows.tdd.learn.course.faults import (
    LessonFault,
    find_faults_in_files,
    find_faults_in_lesson,
    find_shared_files,
)
from bulls_cows.tdd.learn.course.five_files import read_five_files
from bulls_cows.tdd.learn.course.lesson import REQUIRED_FILES, Lesson, get_name
from bulls_cows.tdd.learn.course.settings import read_settings
from bulls_cows.tdd.learn.course.three_files import is_three_file_lesson, read_three_files
from bulls_cows.tdd.running.errors import TutorError

LESSONS = Path(__file__).parents[1] / "lessons"


class LessonError(TutorError):
    """A teacher's lessons cannot be used. It holds every fault, and names the first."""

    def __init__(self, faults: list[LessonFault]) -> None:
        more = f" (`learn verify` lists all {len(faults)} faults)" if len(faults) > 1 else ""
        super().__init__(f"{faults[0]}{more}")
        self.faults = faults


def load_course(own: Path | None = None, older: Path | None = None) -> list[Lesson]:
    """`own` is a teacher's folder. A lesson there with a built-in one's name takes its place.

    It also takes the place of one in `older`, which has those that were handed out before.
    """
    built_in = {get_name(folder): folder for folder in find_folders(LESSONS)}
    added = find_folders(own) if own else []
    kept = find_folders(older) if older else []
    latest = {get_name(folder): folder for folder in kept + added}
    in_order = sorted(latest.values(), key=lambda folder: Path(folder.name))
    folders = built_in | {get_name(folder): folder for folder in in_order}
    faults = [
        LessonFault(f, "another lesson here has this name") for f in added if f not in in_order
    ]
    course: list[Lesson] = []
    for folder in folders.values():
        if folder in kept + added:
            faults += _add_with_care(folder, course)
        elif not faults:
            course.append(_load_built_in(folder, tuple(course)))
    faults += _find_clashes(course, added, kept)
    if faults:
        raise LessonError(faults)
    return course


def find_folders(top: Path) -> list[Path]:
    """Return the lessons in a folder, or the folder itself if it is one."""
    if not top.is_dir():
        raise TutorError(f"{top} is not a folder.")
    if _is_lesson(top):
        return [top if top.name not in ("", "..") else top.resolve()]
    if folders := sorted(filter(_is_lesson, top.iterdir())):
        return folders
    raise TutorError(f"There is no lesson in {top}. A lesson is a folder with a lesson.md in it.")


def find_lesson(course: list[Lesson], name: str) -> Lesson:
    """A number counts among the lessons that are given, which may be part of the course."""
    for number, lesson in enumerate(course, 1):
        if name.lower() == lesson.name or name.lstrip("0") == str(number):
            return lesson
    raise TutorError(f"There is no lesson {name!r}. {_list_names(course)}")


def choose_lessons(course: list[Lesson], only: str | None) -> list[Lesson]:
    """`only` has names or numbers, between commas or spaces. Without it, all are chosen."""
    if only is None:
        return list(course)
    names = only.replace(",", " ").split()
    if not names:
        raise TutorError(f"No lesson is named. {_list_names(course)}")
    chosen = [find_lesson(course, name) for name in names]
    return [lesson for lesson in course if lesson in chosen]


def find_needs(lessons: list[Lesson]) -> list[Lesson]:
    """Return the lessons whose code these build on, directly or not, earliest first."""
    direct = {needed for lesson in lessons for needed in lesson.needs}
    indirect = find_needs(list(direct)) if direct else []
    return sorted(direct.union(indirect), key=lambda lesson: lesson.number)


def is_built_in(lesson: Lesson) -> bool:
    return lesson.folder.resolve().parent == LESSONS.resolve()


def _list_names(course: list[Lesson]) -> str:
    return f"The lessons are: {', '.join(lesson.name for lesson in course)}."


def _is_lesson(folder: Path) -> bool:
    return any((folder / name).is_file() for name in REQUIRED_FILES)


def _load(folder: Path, earlier: list[Lesson]) -> Lesson:
    if is_three_file_lesson(folder):
        return read_three_files(folder, len(earlier) + 1)
    settings = read_settings(folder)
    needs = [find_lesson(earlier, name) for name in settings.needs]
    return read_five_files(folder, len(earlier) + 1, settings, needs)


@cache
def _load_built_in(folder: Path, earlier: tuple[Lesson, ...]) -> Lesson:
    """Its files never change, and a report loads the course once for each pupil."""
    return _load(folder, list(earlier))


def _add_with_care(folder: Path, course: list[Lesson]) -> Iterator[LessonFault]:
    if faults := list(find_faults_in_files(folder)):
        yield from faults
        return
    try:
        lesson = _load(folder, course)
    except TutorError as error:
        yield LessonFault(folder / "lesson.toml", f"`needs` must name earlier lessons. {error}")
        return
    yield from find_faults_in_lesson(lesson)
    course.append(lesson)


def _find_clashes(
    course: list[Lesson], added: list[Path], kept: list[Path]
) -> Iterator[LessonFault]:
    """Only a lesson that is being added can be refused, so that a workspace always opens."""
    for lesson in (lesson for lesson in course if lesson.folder in added):
        for other in course:
            is_older = other.folder in kept and other.folder not in added
            is_renamed = is_older and other.is_about_same_code(lesson)
            if (is_older or other.number < lesson.number) and not is_renamed:
                yield from find_shared_files(lesson, other)
