"""Read the lessons, which are data. docs/tutor.md describes a lesson's folder."""

import ast
import re
import tomllib
from pathlib import Path
from typing import NamedTuple

LESSONS = Path(__file__).with_name("lessons")
REAL_HELPERS = Path(__file__).parents[1]

Files = dict[str, bytes]  # By their path in a workspace, such as "mygame/game.py".


class TutorError(Exception):
    """The tutor cannot go on. The message says why, and what to do."""


class Step(NamedTuple):
    number: int
    behaviour: str
    texts: dict[str, str]  # Markdown, by stage.
    hints: dict[str, list[str]]
    expects: list[str]  # Exceptions that count as red, besides a failed assertion.


class Bug(NamedTuple):
    name: str
    hints: list[str]  # The rule, the symptom, an input.
    code: Files


class Lesson:
    def __init__(self, folder: Path, earlier: list["Lesson"]) -> None:
        self.folder = folder
        self.number = len(earlier) + 1
        self.name = folder.name.partition("-")[2]
        path = folder / "lesson.toml"
        settings = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
        self.needs = [find_lesson(earlier, name) for name in settings.get("needs", [])]
        [(self.title, body)] = _split((folder / "lesson.md").read_text("utf-8"), "#")
        self.intro = body.partition("\n## ")[0].strip()
        *steps, (_, hunt_text) = _split(body, "##")
        self.hunt_text = hunt_text.strip()
        self.steps = [
            _read_step(number, *step, settings.get("expects", {}).get(str(number), []))
            for number, step in enumerate(steps, 1)
        ]

    def read(self, part: int | str, kind: str = "") -> Files:
        """Return the files of a step, "start", "hunt" or "other": all, "mygame" or "tests"."""
        top = self.folder / str(part)
        paths = sorted((top / kind).rglob("*.py"))
        return {path.relative_to(top).as_posix(): path.read_bytes() for path in paths}

    @property
    def test_files(self) -> list[str]:
        return [path for path in self.read("start", "tests") if path.startswith("tests/test_")]

    def get_code(self, step: int | None = None) -> Files:
        """Return the lesson's own solution as it stands after a step, or after the last."""
        code: Files = {}
        for lesson in self.needs:
            code |= lesson.get_code()
        for part in ("start", *(str(done.number) for done in self.steps[:step])):
            code |= self.read(part, "mygame")
        return code

    def get_tests(self, step: int | None = None) -> Files:
        """Return the lesson's own tests of what is taught up to a step, and their helpers."""
        start = self.read("start", "tests")
        tests = {path: start[path] for path in start if path not in self.test_files}
        for done in self.steps[:step]:
            [tests[f"tests/test_step_{done.number}.py"]] = self.read(done.number, "tests").values()
        return tests

    def get_correct_versions(self) -> list[Files]:
        """Return the lesson's solution, and one written differently: the real helper if any."""
        own, other = self.get_code(), self.read("other")
        for lesson in self.needs:
            other |= lesson.get_correct_versions()[1]
        real = {path: REAL_HELPERS / Path(path).name for path in own if path not in other}
        return [own, other | {path: helper.read_bytes() for path, helper in real.items()}]

    def get_bugs(self) -> list[Bug]:
        code = self.get_code()
        return [_read_bug(path, code) for path in sorted(self.folder.glob("bugs/*.py"))]


def load_course(folder: Path = LESSONS) -> list[Lesson]:
    course: list[Lesson] = []
    for path in sorted(folder.glob("*/lesson.md")):
        course.append(Lesson(path.parent, course))
    return course


def find_lesson(course: list[Lesson], name: str) -> Lesson:
    for lesson in course:
        if name.lower() in (lesson.name, str(lesson.number)):
            return lesson
    names = ", ".join(lesson.name for lesson in course)
    raise TutorError(f"There is no lesson {name!r}. The lessons are: {names}.")


def _split(markdown: str, marker: str) -> list[tuple[str, str]]:
    """Return each heading of one level, with the text under it."""
    parts = re.split(rf"^{marker} (.*)$", markdown, flags=re.MULTILINE)
    return list(zip(parts[1::2], parts[2::2], strict=True))


def _read_step(number: int, behaviour: str, body: str, expects: list[str]) -> Step:
    hint = re.compile(r"^> (.*)$", re.MULTILINE)
    stages = {stage.lower(): text for stage, text in _split(body, "###")}
    texts = {stage: hint.sub("", text).strip() for stage, text in stages.items()}
    hints = {stage: hint.findall(text) for stage, text in stages.items()}
    return Step(number, behaviour, texts, hints, expects)


def _read_bug(path: Path, code: Files) -> Bug:
    """Append a bug's file to the module that has the function or class which it redefines."""
    source = path.read_bytes()
    tree = ast.parse(source)
    name = next(n.name for n in tree.body if isinstance(n, ast.FunctionDef | ast.ClassDef))
    definition = re.compile(rf"^(def|class) {name}\b".encode(), re.MULTILINE)
    module = next(module for module in code if definition.search(code[module]))
    hints = (ast.get_docstring(tree) or "").splitlines()
    return Bug(path.stem.replace("_", " "), hints, code | {module: code[module] + b"\n" + source})
