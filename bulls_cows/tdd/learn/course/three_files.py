"""An open lesson that is only a brief, a solution and its tests. docs/lessons.md describes it."""

import re
from pathlib import Path, PurePosixPath

from bulls_cows.tdd.learn.course.interface import find_interface
from bulls_cows.tdd.learn.course.lesson import Goal, Lesson, LessonStep, get_name, read_parts
from bulls_cows.tdd.learn.course.prose import Section
from bulls_cows.tdd.running.snapshot import read_source

TITLE = re.compile(r"\A\s*#+ +(.*\S)")
PART_OF_A_WORKSPACE = ("mygame/__init__.py", "mygame/__main__.py")
LEAST_CODE = "Write the least code that passes this test, and no more."
HUNT = "Would your tests notice code that breaks one of these rules?"


def is_three_file_lesson(folder: Path) -> bool:
    return not (folder / "lesson.toml").exists() and not (folder / "rules.py").exists()


def read_three_files(folder: Path, number: int) -> Lesson:
    """The solution and the tests become the answer to the only step."""
    parts = read_parts(folder, "mygame", "tests")
    code = {f"mygame/{path}": text for path, text in sorted(parts.pop("mygame").items())}
    code = {path: code[path] for path in code if path not in PART_OF_A_WORKSPACE}
    tests = {f"tests/{path}": text for path, text in sorted(parts.pop("tests").items())}
    interface = find_interface(code, tests)  # Any other module is the teacher's own way to do it.
    test_files = [f"tests/test_{PurePosixPath(path).name}" for path in interface]
    prose = _read_prose(folder, interface, test_files)
    return Lesson(
        folder,
        number,
        prose,
        [LessonStep(1, Goal.BUILD, prose.subsections[0])],
        modules=list(interface),
        test_files=test_files,
        public_names={name for names in interface.values() for name in names},
        parts=parts | {"1": code | tests},
        is_three_files=True,
    )


def _read_prose(folder: Path, interface: dict[str, list[str]], test_files: list[str]) -> Section:
    """No heading has a meaning but a title at the top. The rest is shown as it is written."""
    markdown = read_source(folder / "lesson.md").decode()
    heading = TITLE.match(markdown)
    title = heading[1] if heading else get_name(folder).capitalize()
    brief = TITLE.sub("", markdown).strip("\n")
    parts = [f"{_list_as_code(names)} in `{path}`" for path, names in interface.items()]
    task = f"{brief}\n\nChoose your own tests, and write {', and '.join(parts)}."
    first_hint = (
        f"Make {_list_as_code(test_files)}, import what you are going to write, "
        "and test the simplest case."
    )
    stages = [Section("Red", "", [first_hint], []), Section("Green", "", [LEAST_CODE], [])]
    hunt = Section("Bug hunt", f"{HUNT}\n\n{brief}", [], [])
    return Section(title, "", [], [Section(title, task, [], stages), hunt])


def _list_as_code(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
