"""Find where a lesson's folder breaks the rules of docs/lessons.md, without running anything."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bulls_cows.tdd.learn.course.bugs import read_bug_file, read_bug_table
from bulls_cows.tdd.learn.course.five_files import get_step_sections
from bulls_cows.tdd.learn.course.lesson import (
    INHERITED_PARTS,
    REQUIRED_FILES,
    Goal,
    Lesson,
    get_name,
)
from bulls_cows.tdd.learn.course.prose import Section, has_open_fence, read_markdown
from bulls_cows.tdd.learn.course.settings import LessonSettings, read_settings
from bulls_cows.tdd.learn.course.three_files import is_three_file_lesson
from bulls_cows.tdd.running.snapshot import list_files, read_source
from bulls_cows.tdd.running.source import defines_tests, parse

NAME_RULE = "a lesson's name must be a letter, and then letters, digits and hyphens"
NO_IMPORT = (
    "these tests use nothing that a module in mygame/ defines. "
    "They must import it as in: from mygame.leap import is_leap"
)
NOT_A_BUG = "a bug's file must redefine a function or class of the lesson's code"
THREE_HINTS = "three hints: the rule, the symptom and an input"


@dataclass(frozen=True)
class LessonFault:
    """A file of a lesson, and the rule for lessons that it breaks."""

    path: Path
    rule: str

    def __str__(self) -> str:
        return f"{self.path}: {self.rule}"


def find_faults_in_files(folder: Path) -> Iterator[LessonFault]:
    """Find what would keep the lesson from being read at all."""
    if not re.fullmatch(r"[^\W\d][\w-]*", get_name(folder)):
        yield LessonFault(folder, NAME_RULE)
    unreadable = [fault for path in list_files(folder) for fault in _check_text(path)]
    yield from unreadable
    if is_three_file_lesson(folder):
        yield from _check_folders(folder)
        return
    missing = [name for name in REQUIRED_FILES if not (folder / name).is_file()]
    yield from (LessonFault(folder / name, "this file is missing") for name in missing)
    if unreadable or "lesson.toml" in missing or "lesson.md" in missing:
        return
    try:
        settings = read_settings(folder)
    except ValueError as error:
        yield LessonFault(folder / "lesson.toml", str(error))
        return
    markdown = read_source(folder / "lesson.md").decode()
    yield from (
        LessonFault(folder / "lesson.md", rule) for rule in _check_prose(markdown, settings)
    )


def find_faults_in_lesson(lesson: Lesson) -> Iterator[LessonFault]:
    if lesson.is_three_files:
        if not lesson.modules:
            yield LessonFault(lesson.folder / "tests", NO_IMPORT)
        return
    if faults := list(_check_parts(lesson)):
        yield from faults
        return
    yield from _check_bugs(lesson)
    rules = parse(read_source(lesson.folder / "rules.py"))
    for node in (node for node in rules.body if isinstance(node, ast.FunctionDef)):
        if node.name.startswith("test") and not ast.get_docstring(node):
            yield LessonFault(
                lesson.folder / "rules.py", f"{node.name} needs its rule as a docstring"
            )


def find_shared_files(lesson: Lesson, other: Lesson) -> Iterator[LessonFault]:
    for path in sorted({*lesson.modules, *lesson.test_files}):
        if path in (*other.modules, *other.test_files):
            yield LessonFault(lesson.folder, f"{path} is a file of the lesson {other.name} already")


def _check_text(path: Path) -> Iterator[LessonFault]:
    try:
        if path.suffix in (".md", ".toml", ".py"):
            text = read_source(path).decode()
            if path.suffix == ".py":
                ast.parse(text)
    except SyntaxError as error:
        yield LessonFault(path, f"Python must be able to read it. Line {error.lineno}: {error.msg}")
    except ValueError:
        yield LessonFault(path, "it must be saved as UTF-8")


def _check_folders(folder: Path) -> Iterator[LessonFault]:
    for name, contents in (("mygame", "your solution"), ("tests", "your tests")):
        if not any(path.suffix == ".py" for path in list_files(folder / name)):
            rule = f"a lesson without lesson.toml needs this folder, with {contents} in it"
            yield LessonFault(folder / name, rule)
    for name, place in (("mygame/__init__.py", "a module beside it"), ("conftest.py", "tests/")):
        tree = parse(read_source(folder / name) if (folder / name).is_file() else b"")
        if not all(isinstance(node, ast.Expr) for node in tree.body):
            yield LessonFault(folder / name, f"this file is not used, so move its code to {place}")


def _check_prose(markdown: str, settings: LessonSettings) -> Iterator[str]:
    if has_open_fence(markdown):
        yield "a code block that starts with ``` must end with ```"
        return
    titles = read_markdown(markdown).subsections
    if len(titles) != 1:
        yield "it must have exactly one heading `# Title`"
        return
    [prose] = titles
    if prose.find("Bug hunt") is None:
        yield "the heading `## Bug hunt` is missing"
    steps = get_step_sections(prose)
    if settings.open:
        parts = len(INHERITED_PARTS) if settings.inherited else 1
        if len(steps) != parts:
            yield f"it must have {parts} `##` heading(s) of its own, and it has {len(steps)}"
    elif not steps:
        yield "a guided lesson needs a heading `## ...` for each step"
    else:
        yield from (rule for step in steps for rule in _check_stages(step))


def _check_stages(step: Section) -> Iterator[str]:
    for heading in ("Red", "Green"):
        if step.find(heading) is None:
            yield f'the heading `### {heading}` is missing under "{step.heading}"'
    for stage in step.subsections:
        if stage.heading.lower() not in ("red", "green", "refactor"):
            yield f"`### {stage.heading}` is none of Red, Green and Refactor"


def _check_parts(lesson: Lesson) -> Iterator[LessonFault]:
    if lesson.starts_with_nothing and (lesson.is_inherited or not lesson.is_open):
        yield LessonFault(
            lesson.folder / "start/mygame", "the code that a learner starts with is missing"
        )
    if lesson.is_inherited and not (lesson.folder / "rules_before.py").is_file():
        yield LessonFault(lesson.folder / "rules_before.py", "inherited code needs this file")
    for step in lesson.steps:
        for kind, goal_without in (("tests", Goal.UNTANGLE), ("mygame", Goal.PIN)):
            paths = list(lesson.read(step.number, kind))
            folder = lesson.folder / str(step.number) / kind
            if step.goal is not goal_without and len(paths) != 1:
                yield LessonFault(folder, f"it must hold exactly one file, and it has {len(paths)}")
            elif kind == "tests" and paths and not paths[0].startswith("tests/test_"):
                yield LessonFault(folder, "the name of a test file must start with test_")
    if not defines_tests(read_source(lesson.folder / "rules.py")):
        yield LessonFault(lesson.folder / "rules.py", "it has no test, and needs one for each rule")


def _check_bugs(lesson: Lesson) -> Iterator[LessonFault]:
    code = lesson.get_code()
    if not lesson.bug_files and not lesson.bug_tables:
        yield LessonFault(lesson.folder / "lesson.toml", "the hunt needs at least one `[[bugs]]`")
    for path in lesson.bug_files:
        bug = read_bug_file(path, code)
        if bug is None:
            yield LessonFault(path, NOT_A_BUG)
        elif len(bug.hints) != 3:
            yield LessonFault(path, f"its docstring must have three lines, with {THREE_HINTS}")
    for table in lesson.bug_tables:
        if read_bug_table(table, code, lesson.modules) is None:
            rule = f'the `old` of "{table.name}" must stand in the finished code exactly once'
            yield LessonFault(lesson.folder / "lesson.toml", rule)
