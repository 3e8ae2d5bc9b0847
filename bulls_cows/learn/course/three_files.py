"""An open lesson that is only a brief, a solution and its tests. docs/lessons.md describes it."""

import re
from functools import cached_property
from pathlib import Path, PurePosixPath

from bulls_cows.learn.course.bugs import Bug, read_source
from bulls_cows.learn.course.interface import find_interface
from bulls_cows.learn.course.lesson import Lesson, LessonStep
from bulls_cows.learn.course.prose import Section
from bulls_cows.running.errors import TutorError
from bulls_cows.running.job import Files

TITLE = re.compile(r"\A\s*#+ +(.*\S)")
PART_OF_A_WORKSPACE = ("mygame/__init__.py", "mygame/__main__.py")
HUNT = "Would your tests notice code that breaks one of these rules?"


def is_three_file_lesson(folder: Path) -> bool:
    return not (folder / "lesson.toml").exists() and not (folder / "rules.py").exists()


class ThreeFileLesson(Lesson):
    """The teacher's tests are its rules. Its bugs take runs to find, so they are given to it."""

    has_worded_rules = False

    def __init__(self, folder: Path, number: int) -> None:
        self.planted: list[Bug] | None = None
        super().__init__(folder, number, {"open": True, "promise": ""}, needs=[])

    @property
    def bugs(self) -> list[Bug]:
        if self.planted is None:
            raise TutorError(f"The bugs of the lesson {self.name} have not been planted.")
        return self.planted

    @cached_property
    def interface(self) -> dict[str, list[str]]:
        return find_interface(self.read(1, "mygame"), self.get_tests())

    @cached_property
    def modules(self) -> list[str]:
        """Any other module is the teacher's own way to do it."""
        return list(self.interface)

    @cached_property
    def public_names(self) -> set[str]:
        return {name for names in self.interface.values() for name in names}

    @cached_property
    def test_files(self) -> list[str]:
        return [f"tests/test_{PurePosixPath(path).name}" for path in self.modules]

    def get_tests(self, step: int | None = None) -> Files:
        return self.read(1, "tests")

    def get_rules(self, step: LessonStep | None = None) -> Files:
        return self.get_tests()

    def _read_part(self, name: str) -> Files:
        """The solution and the tests are the answer to the only step."""
        if name != "1":
            return super()._read_part(name)
        files: Files = {}
        read_folder = super()._read_part
        for top in ("mygame", "tests"):
            files |= {f"{top}/{path}": text for path, text in read_folder(top).items()}
        return {path: files[path] for path in sorted(files) if path not in PART_OF_A_WORKSPACE}

    def _read_prose(self) -> Section:
        """No heading has a meaning but a title at the top. The rest is shown as it is written."""
        markdown = read_source(self.folder / "lesson.md").decode()
        heading = TITLE.match(markdown)
        title = heading[1] if heading else self.name.capitalize()
        brief = TITLE.sub("", markdown).strip("\n")
        stages = [
            Section("Red", "", [self._get_first_hint()], []),
            Section("Green", "", ["Write the least code that passes this test, and no more."], []),
        ]
        task = Section(title, f"{brief}\n\n{self._tell_what_to_write()}", [], stages)
        return Section(title, "", [], [task, Section("Bug hunt", f"{HUNT}\n\n{brief}", [], [])])

    def _get_step_sections(self) -> list[Section]:
        return self._prose.subsections[:1]

    def _tell_what_to_write(self) -> str:
        parts = [f"{_list_as_code(names)} in `{path}`" for path, names in self.interface.items()]
        return f"Choose your own tests, and write {', and '.join(parts)}."

    def _get_first_hint(self) -> str:
        return (
            f"Make {_list_as_code(self.test_files)}, import what you are going to write, "
            "and test the simplest case."
        )


def _list_as_code(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
