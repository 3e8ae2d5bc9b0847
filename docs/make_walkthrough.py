"""Play a model learner through the real tutor, and write down what happens in docs/walkthrough.

It fails if a step does not go as its lesson says, so the tests run it too.

The way through an open lesson is told in docs/ways. There a code block that opens with a colour,
such as ```red, is one save, and the tutor must give it that colour. Its first line names the
file, or else a part of the lesson to copy, such as `2/mygame`.
"""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bulls_cows.tdd.learn.course.catalogue import load_course
from bulls_cows.tdd.learn.course.lesson import Lesson, LessonStep
from bulls_cows.tdd.learn.course.position import Stage
from bulls_cows.tdd.running.job import Files
from tests.e2e.process import PROGRAM, pipe

FOLDER = Path(__file__).with_name("walkthrough")
WAYS = Path(__file__).with_name("ways")
SAVE = re.compile(r"^```(red|green|amber)\n(.*?)\n(.*?)```$", re.MULTILINE | re.DOTALL)
INDEX = """# Walkthrough

The tutor's lessons, to read or to project, with the real output of each red and green. To work
through them yourself, see [the tutor](../tutor.md). `make walkthrough` writes these pages.
"""


class Learner:
    def __init__(self, program: list[str], workspace: Path) -> None:
        self.program = program
        self.workspace = workspace
        # As in an activated environment, where the tutor names each command plainly.
        self.activated = {"PATH": f"{Path(program[0]).parent}{os.pathsep}{os.defpath}", "UV": ""}
        pipe(f"learn start {workspace.name}", program=program, cwd=workspace.parent)

    def take_lesson(self, lesson: Lesson) -> Iterator[str]:
        yield f"# {lesson.prose.heading}\n\n{lesson.prose.text}"
        for path, code in lesson.read("start", "mygame").items():
            yield f"At the start:\n\n{show_code(path, code)}"
        if lesson.is_open:
            yield self._follow_way(lesson)
        else:
            if lesson.get_text("Your list"):
                yield f"## The test list\n\n{lesson.get_text('Your list')}"
                yield lesson.get_text("Test list")
            for step in lesson.steps:
                yield from self._take_step(lesson, step)
        yield f"## Bug hunt\n\n{lesson.get_text('Bug hunt')}"
        if lesson.read("hunt"):
            yield show_verdict(self._expect(lesson, Stage.HUNT, passes=False))
            yield from self._save(lesson.read("hunt"))
        yield show_verdict(self._expect(lesson, Stage.HUNT))
        if lesson.get_text("Recap"):
            yield f"## Recap\n\n{lesson.get_text('Recap')}"

    def _take_step(self, lesson: Lesson, step: LessonStep) -> Iterator[str]:
        task = step.get_text(Stage.RED)
        yield f"## {step.number}. {step.behaviour}\n\n### Red\n\n{task}"
        self._expect(lesson, Stage.RED, passes=False)
        tests = lesson.read(step.number, "tests")
        [new_test] = re.findall(r"def (test_\w+)", b"".join(tests.values()).decode())
        saved = self._save(tests)
        if new_test not in task:
            yield from saved
        red = self._expect(lesson, Stage.RED)
        assert "ahead" not in red["message"], red
        assert f", in {new_test}" in red["details"], red
        assert "\nAssertionError" in red["details"], red
        yield f"{show_verdict(red)}\n\n### Green\n\n{step.get_text(Stage.GREEN)}"
        self._expect(lesson, Stage.GREEN, passes=False)
        yield from self._save(lesson.read(step.number, "mygame"))
        yield show_verdict(self._expect(lesson, Stage.GREEN))
        if step.has_tidying:
            yield f"### Refactor\n\n{step.get_text(Stage.REFACTOR)}"
            yield from self._save(lesson.read_tidy(step.number))
            yield show_verdict(self._expect(lesson, Stage.REFACTOR))

    def _follow_way(self, lesson: Lesson) -> str:
        def play(save: re.Match[str]) -> str:
            light, name, text = save.groups()
            if name.startswith("# "):
                shown = self._save({name.removeprefix("# "): text.encode()})
            else:
                shown = self._save(lesson.read(*name.split("/")))
            verdict = self._check()
            assert verdict["lesson"] == lesson.name, verdict
            assert verdict["light"] == light, verdict
            return "\n\n".join([*shown, show_verdict(verdict)])

        way = (WAYS / f"{lesson.name}.md").read_text("utf-8").strip()
        for step in lesson.steps:
            task = f"## {step.behaviour}\n\n{step.get_text(Stage.RED)}"
            way = way.replace(f"{{part {step.number}}}", task)
        return SAVE.sub(play, way)

    def _save(self, files: Files) -> list[str]:
        """Code takes the place of what was there, and a test is added. Return what to show."""
        shown = []
        for path, source in files.items():
            file = self.workspace / path
            old = file.read_bytes() if file.exists() and path.startswith("tests/") else b""
            new = b"".join(
                line
                for line in source.splitlines(keepends=True)
                if not line.startswith((b"from ", b"import "))
                or line.partition(b" import")[0] not in old
            ).strip()
            file.write_bytes((old + b"\n\n" + new + b"\n").lstrip())
            shown.append(show_code(path, new))
        return shown

    def _expect(self, lesson: Lesson, stage: Stage, *, passes: bool = True) -> dict[str, str]:
        verdict = self._check()
        assert verdict["lesson"] == lesson.name, verdict
        assert verdict["stage"] == stage, verdict
        assert verdict["passed"] == passes, verdict
        return verdict

    def _check(self) -> dict[str, str]:
        result = pipe("learn check --json", b"", self.program, self.workspace, **self.activated)
        verdict: dict[str, str] = json.loads(result.stdout)
        assert result.returncode == (0 if verdict["passed"] else 1)
        return verdict


def show_code(path: str, source: bytes) -> str:
    return f"```python\n# {path}\n{source.decode().strip()}\n```"


def show_verdict(verdict: dict[str, str]) -> str:
    return "\n".join(filter(None, ["```text", verdict["message"], verdict["details"], "```"]))


def play_course(program: list[str], workspace: Path) -> dict[str, str]:
    """Return the walkthrough's pages, by file name."""
    learner = Learner(program, workspace)
    pages = {}
    index = [INDEX]
    for lesson in load_course():
        name = f"{lesson.folder.name}.md"
        pages[name] = "\n\n".join(learner.take_lesson(lesson)) + "\n"
        index.append(f"{lesson.number}. [{lesson.prose.heading}]({name})")
    return pages | {"README.md": "\n".join(index) + "\n"}


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        written = play_course(PROGRAM, Path(scratch) / "work")
    FOLDER.mkdir(exist_ok=True)
    for stale in FOLDER.iterdir():
        stale.unlink()
    for file_name, page in written.items():
        (FOLDER / file_name).write_text(page, encoding="utf-8")
