"""One lesson, as it is read from its folder. docs/lessons.md describes the folder."""

import re
import tomllib
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from typing import Any

from bulls_cows.learn.course.bugs import Bug, read_bug_file, read_bug_table, read_source
from bulls_cows.learn.course.position import Stage
from bulls_cows.learn.course.prose import Section, read_markdown
from bulls_cows.running.job import Files
from bulls_cows.running.snapshot import list_files
from bulls_cows.running.source import get_defined_names, parse

REQUIRED_FILES = ("lesson.md", "lesson.toml", "rules.py")
RULES = "tests/test_rules.py"  # What rules.py is called in a run.
NOT_STEPS = ("test list", "your list", "bug hunt", "recap")


class Goal(Enum):
    """What a step is for. Those of an open lesson are called parts, and take many cycles."""

    CYCLE = auto()  # One red, one green, and perhaps a tidy-up.
    BUILD = auto()
    PIN = auto()
    UNTANGLE = auto()
    FIX = auto()


INHERITED_PARTS = (Goal.PIN, Goal.UNTANGLE, Goal.FIX)


@dataclass(frozen=True)
class LessonStep:
    number: int
    goal: Goal
    section: Section

    @property
    def behaviour(self) -> str:
        return self.section.heading

    @property
    def has_tidying(self) -> bool:
        return self.section.find(Stage.REFACTOR) is not None

    @property
    def is_before_the_fix(self) -> bool:
        return self.goal in (Goal.PIN, Goal.UNTANGLE)

    def get_text(self, stage: Stage) -> str:
        part = self.section.find(stage)
        return (part.text if part else "") or self.section.text

    def get_hints(self, stage: Stage) -> list[str]:
        return (self.section.find(stage) or self.section).hints


class Lesson:
    has_worded_rules = True  # A rule that fails names its own input.

    def __init__(
        self, folder: Path, number: int, settings: dict[str, Any], needs: list["Lesson"]
    ) -> None:
        self.folder = folder
        self.number = number
        self.needs = needs
        self.name = get_name(folder)
        self.promise: str = " ".join(settings["promise"].split())
        self.is_open: bool = settings.get("open", False)
        self.is_inherited: bool = settings.get("inherited", False)
        self.wants_properties: bool = settings.get("properties", False)
        self.bug_tables: list[dict[str, Any]] = settings.get("bugs", [])
        self._parts: dict[str, Files] = {}
        self._prose = self._read_prose()
        self.title = self._prose.heading
        self.intro = self._prose.text
        sections = self._get_step_sections()
        goals = self._get_goals(len(sections))
        self.steps = [LessonStep(n + 1, goals[n], section) for n, section in enumerate(sections)]

    def get_text(self, heading: str) -> str:
        """Return the text under a heading that is not a step's, or "" if there is none."""
        section = self._prose.find(heading)
        return section.text if section else ""

    def read(self, part: int | str, kind: str = "") -> Files:
        """Return the files of a step, or of a part such as "start": all, "mygame" or "tests"."""
        name = str(part)
        if name not in self._parts:
            self._parts[name] = self._read_part(name)
        return {path: text for path, text in self._parts[name].items() if path.startswith(kind)}

    def read_tidy(self, step: int) -> Files:
        """Return a step's code after its tidy-up, if it has one."""
        return self.read(step, "mygame") | self.read(f"{step}/tidy", "mygame")

    @cached_property
    def test_files(self) -> list[str]:
        return [path for path in self._list("tests") if path.startswith("tests/test_")]

    @cached_property
    def modules(self) -> list[str]:
        """The files of code that the learner writes in this lesson."""
        return self._list("mygame")

    def is_about_same_code(self, other: "Lesson") -> bool:
        return set(self.modules) == set(other.modules)

    @property
    def starts_with_nothing(self) -> bool:
        return not self.read("start", "mygame")

    @cached_property
    def public_names(self) -> set[str]:
        modules = self.read("start", "mygame") or self.read(1, "mygame")
        names = {name for code in modules.values() for name in get_defined_names(parse(code))}
        return {name for name in names if not name.startswith("_") and not name.isupper()}

    def get_code(self, step: int | None = None) -> Files:
        """Return the lesson's own solution as it stands after a step, or after the last."""
        code: Files = {}
        for lesson in self.needs:
            code |= lesson.get_code()
        code |= self.read("start", "mygame")
        for done in self.steps[:step]:
            code |= self.read_tidy(done.number)
        return code

    def get_other_code(self) -> Files:
        """Return a second correct version, which is written differently."""
        code = self.get_code()
        for lesson in self.needs:
            code |= lesson.get_other_code()
        return code | self.read("other")

    def get_versions(self, step: LessonStep) -> list[Files]:
        """Return the two versions that count as correct. Inherited code does, until its fix."""
        if step.is_before_the_fix:
            return [self.get_code(0), self._get_untangled_code()]
        return [self.get_code(), self.get_other_code()]

    def get_tests(self, step: int | None = None) -> Files:
        """Return the lesson's own tests of what is taught up to a step, and their helpers."""
        tests = self._get_test_helpers()
        for done in self.steps[:step]:
            sources = self.read(done.number, "tests").values()
            tests[f"tests/test_step_{done.number}.py"] = b"\n".join(sources)
        return tests

    def get_rules(self, step: LessonStep | None = None) -> Files:
        """Return the check of finished code: a test for each rule, on inputs never shown."""
        return self._get_test_helpers() | {RULES: read_source(self.get_rules_path(step))}

    def get_rules_path(self, step: LessonStep | None = None) -> Path:
        is_early = step is not None and step.is_before_the_fix
        return self.folder / ("rules_before.py" if is_early else "rules.py")

    def get_bugless_code(self, step: LessonStep) -> Files:
        """Return the version that the bugs of a step are planted in."""
        return self._get_untangled_code() if step.is_before_the_fix else self.get_code()

    def get_bugs(self, step: LessonStep) -> list[Bug]:
        if step.is_before_the_fix:
            return self._plant_bugs(self._get_untangled_code(), is_before_the_fix=True)
        return self.bugs

    @property
    def bugs(self) -> list[Bug]:
        return self._written_bugs

    @property
    def bug_files(self) -> list[Path]:
        return sorted(self.folder.glob("bugs/[!.]*.py"))

    @cached_property
    def _written_bugs(self) -> list[Bug]:
        return self._plant_bugs(self.get_code(), is_before_the_fix=False)

    def _read_part(self, name: str) -> Files:
        top = self.folder / name
        paths = filter(Path.is_file, list_files(top))
        return {path.relative_to(top).as_posix(): read_source(path) for path in paths}

    def _read_prose(self) -> Section:
        [prose] = read_markdown(read_source(self.folder / "lesson.md").decode()).subsections
        return prose

    def _get_step_sections(self) -> list[Section]:
        return get_step_sections(self._prose)

    def _plant_bugs(self, code: Files, *, is_before_the_fix: bool) -> list[Bug]:
        tables = [
            table for table in self.bug_tables if not (is_before_the_fix and table.get("reported"))
        ]
        bugs = [read_bug_file(path, code) for path in self.bug_files]
        bugs += [read_bug_table(table, code, self.modules) for table in tables]
        return [bug for bug in bugs if bug]

    def _get_untangled_code(self) -> Files:
        return self.get_code(INHERITED_PARTS.index(Goal.UNTANGLE) + 1)

    def _get_goals(self, steps: int) -> tuple[Goal, ...]:
        if self.is_inherited:
            return INHERITED_PARTS
        return (Goal.BUILD,) if self.is_open else (Goal.CYCLE,) * steps

    def _list(self, kind: str) -> list[str]:
        parts: list[int | str] = ["start", *(step.number for step in self.steps)]
        return list(dict.fromkeys(path for part in parts for path in self.read(part, kind)))

    def _get_test_helpers(self) -> Files:
        start = self.read("start", "tests")
        return {path: start[path] for path in start if path not in self.test_files}


def get_name(folder: Path) -> str:
    """A number in front of a folder's name only gives the order."""
    return re.sub(r"^\d+-", "", folder.name).lower()


def read_settings(folder: Path) -> dict[str, Any]:
    return tomllib.loads(read_source(folder / "lesson.toml").decode())


def get_step_sections(prose: Section) -> list[Section]:
    return [part for part in prose.subsections if part.heading.lower() not in NOT_STEPS]
