"""The files that the tutor gives a learner to start from."""

import re
from pathlib import Path, PurePosixPath

from bulls_cows.tdd.learn.course.catalogue import find_needs
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.workspace.filled import get_filling
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.snapshot import read_source
from bulls_cows.tdd.verdicts.directions import make_runnable

TEMPLATE = Path(__file__).with_name("template")
GAME = "mygame/game.py"
LAUNCHER = "mygame/__main__.py"  # It plays the game.
# Under its real name, a file would act on this package too.
OPTIONAL = {".gitignore": "gitignore", ".vscode/settings.json": "vscode-settings.json"}


def get_template() -> Files:
    paths = [*TEMPLATE.glob("*.*"), *TEMPLATE.glob("mygame/*.py")]
    return {path.relative_to(TEMPLATE).as_posix(): path.read_bytes() for path in paths}


def get_optional_files() -> Files:
    """Return the settings for git and VS Code, which a learner may have already."""
    return {path: (TEMPLATE / "optional" / name).read_bytes() for path, name in OPTIONAL.items()}


def get_first_files(lessons: list[Lesson], course: list[Lesson]) -> Files:
    """Return the files of a new workspace for these lessons of the course."""
    files = get_template()
    del files[LAUNCHER]
    for lesson in lessons:
        files |= get_start(lesson, course)
    for needed in find_unchosen_needs(lessons):
        files |= get_filling(needed)
    lines = files["README.md"].decode().splitlines(keepends=True)
    readme = "".join(line for line in lines if LAUNCHER in files or "-m mygame`" not in line)
    return files | {"README.md": make_runnable(readme).encode()}


def get_start(lesson: Lesson, course: list[Lesson]) -> Files:
    """Return a lesson's own files, and those of other lessons that it uses, apart from code."""
    files = _get_borrowed_helpers(lesson, course)
    for needed in find_needs([lesson]):
        start = needed.read("start")
        files |= {path: start[path] for path in start if not path.startswith(("mygame/", "tests/"))}
    if GAME in lesson.get_code():
        files[LAUNCHER] = (TEMPLATE / LAUNCHER).read_bytes()
    return files | lesson.read("start")


def find_unchosen_needs(lessons: list[Lesson]) -> list[Lesson]:
    return [needed for needed in find_needs(lessons) if needed not in lessons]


def _get_borrowed_helpers(lesson: Lesson, course: list[Lesson]) -> Files:
    """A lesson may tell the learner to use another's helper, such as tests/fakes.py."""
    texts = [read_source(lesson.folder / "lesson.md"), *lesson.read("start").values()]
    text = b"\n".join([*texts, *lesson.get_tests().values()])
    return {
        path: content
        for other in course
        for path, content in other.read("start", "tests").items()
        if path not in other.test_files and _names_module(text, path)
    }


def _names_module(text: bytes, path: str) -> bool:
    name = re.escape(PurePosixPath(path).stem)
    return re.search(rf"\b{name}\.py|`{name}`|(from|import) {name}\b".encode(), text) is not None
