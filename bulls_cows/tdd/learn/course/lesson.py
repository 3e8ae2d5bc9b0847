"""One lesson, as it is read from its folder. docs/lessons.md describes the folder."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from pathlib import Path, PurePosixPath

from bulls_cows.tdd.learn.course.bugs import Bug, read_bug_file, read_bug_table
from bulls_cows.tdd.learn.course.position import Stage
from bulls_cows.tdd.learn.course.prose import Section
from bulls_cows.tdd.learn.course.settings import BugSettings
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.snapshot import list_files, read_source

REQUIRED_FILES = ("lesson.md", "lesson.toml", "rules.py")
RULES = "tests/test_rules.py"  # What rules.py is called in a run.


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
    """One step of a guided lesson, or one part of an open one, with its texts."""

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


@dataclass(frozen=True, eq=False)
class Lesson:
    """A lesson's texts, its solution and tests for each step, its rules and its bugs.

    `five_files.py` and `three_files.py` each read one format of folder into this.
    """

    folder: Path
    number: int
    prose: Section
    steps: list[LessonStep]
    modules: list[str]  # The files of code that the learner writes.
    test_files: list[str]
    public_names: set[str]  # What the learner must define in those modules.
    parts: dict[str, Files]  # The solution and the tests of each step, and such as "start".
    needs: Sequence["Lesson"] = ()
    promise: str = ""
    wants_properties: bool = False
    bug_tables: Sequence[BugSettings] = ()
    # In three files the teacher's tests are the rules, and the bugs take runs to find.
    is_three_files: bool = False
    planted: list[Bug] = field(default_factory=list)

    @property
    def name(self) -> str:
        return get_name(self.folder)

    @property
    def is_open(self) -> bool:
        return self.steps[0].goal is not Goal.CYCLE

    @property
    def is_inherited(self) -> bool:
        return self.steps[0].goal is Goal.PIN

    def get_text(self, heading: str) -> str:
        """Return the text under a heading that is not a step's, or "" if there is none."""
        section = self.prose.find(heading)
        return section.text if section else ""

    def read(self, part: int | str, kind: str = "") -> Files:
        """Return the files of a step, or of a part such as "start": all, "mygame" or "tests"."""
        files = self.parts.get(str(part), {})
        return {path: files[path] for path in files if path.startswith(kind)}

    def read_tidy(self, step: int) -> Files:
        """Return a step's code after its tidy-up, if it has one."""
        return self.read(step, "mygame") | self.read(f"{step}/tidy", "mygame")

    @cached_property
    def bugs(self) -> list[Bug]:
        if not self.is_three_files:
            return self._read_bugs(self.get_code(), is_before_the_fix=False)
        if not self.planted:
            raise TutorError(f"The bugs of the lesson {self.name} have not been planted.")
        return self.planted

    @property
    def bug_files(self) -> list[Path]:
        """A bug is a file, or a whole hand-in with a module of this lesson's in it."""
        names = [PurePosixPath(path).name for path in self.modules]
        within = [path for name in names for path in self.folder.glob(f"bugs/*/**/{name}")]
        return sorted([*self.folder.glob("bugs/[!.]*.py"), *within])

    def is_about_same_code(self, other: "Lesson") -> bool:
        return set(self.modules) == set(other.modules)

    @property
    def starts_with_nothing(self) -> bool:
        return not self.read("start", "mygame")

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
        if self.is_three_files:
            return self.read(1, "tests")
        tests = self._get_test_helpers()
        for done in self.steps[:step]:
            sources = self.read(done.number, "tests").values()
            tests[f"tests/test_step_{done.number}.py"] = b"\n".join(sources)
        return tests

    def get_rules(self, step: LessonStep | None = None) -> Files:
        """Return the check of finished code: a test for each rule, on inputs never shown."""
        if self.is_three_files:
            return self.get_tests()
        return self._get_test_helpers() | {RULES: read_source(self.get_rules_path(step))}

    def get_rules_path(self, step: LessonStep | None = None) -> Path:
        is_early = step is not None and step.is_before_the_fix
        return self.folder / ("rules_before.py" if is_early else "rules.py")

    def get_bugless_code(self, step: LessonStep) -> Files:
        """Return the version that the bugs of a step are planted in."""
        return self._get_untangled_code() if step.is_before_the_fix else self.get_code()

    def get_bugs(self, step: LessonStep) -> list[Bug]:
        if step.is_before_the_fix:
            return self._read_bugs(self._get_untangled_code(), is_before_the_fix=True)
        return self.bugs

    def _read_bugs(self, code: Files, *, is_before_the_fix: bool) -> list[Bug]:
        tables = [table for table in self.bug_tables if not (is_before_the_fix and table.reported)]
        bugs = [read_bug_file(path, code) for path in self.bug_files]
        bugs += [read_bug_table(table, code, self.modules) for table in tables]
        return [bug for bug in bugs if bug]

    def _get_untangled_code(self) -> Files:
        return self.get_code(INHERITED_PARTS.index(Goal.UNTANGLE) + 1)

    def _get_test_helpers(self) -> Files:
        start = self.read("start", "tests")
        return {path: start[path] for path in start if path not in self.test_files}


def get_name(folder: Path) -> str:
    """A number in front of a folder's name only gives the order."""
    return re.sub(r"^\d+-", "", folder.name).lower()


def read_parts(folder: Path, *names: str) -> dict[str, Files]:
    def read(top: Path) -> Files:
        paths = filter(Path.is_file, list_files(top))
        return {path.relative_to(top).as_posix(): read_source(path) for path in paths}

    return {name: read(folder / name) for name in ("start", "other", "earlier", "hunt", *names)}
