"""The tutor's commands, on one workspace."""

from bulls_cows.learn.checker import Checker, NotMetError
from bulls_cows.learn.course import Files, Lesson, find_lesson
from bulls_cows.learn.explain import Verdict
from bulls_cows.learn.hunt import Hunt, hunt
from bulls_cows.learn.outcome import get_failures
from bulls_cows.learn.page import Page, get_page
from bulls_cows.learn.progress import (
    FILE,
    DamagedProgressError,
    Place,
    Progress,
    read_progress,
    write_progress,
)
from bulls_cows.learn.report import recheck
from bulls_cows.learn.runner import Runner
from bulls_cows.learn.workspace import Workspace


class Tutor:
    """It keeps nothing in memory, so a command in a second terminal is seen at once."""

    def __init__(self, workspace: Workspace, course: list[Lesson], runner: Runner) -> None:
        self.workspace, self.course, self.runner = workspace, course, runner

    @property
    def progress(self) -> Progress:
        return read_progress(self.workspace.root, self.course)

    @property
    def position(self) -> tuple[Lesson, Place]:
        progress = self.progress
        lesson = find_lesson(self.course, progress.lesson)
        return lesson, progress.get_place(lesson)

    def get_page(self, verdict: Verdict | None = None) -> Page:
        return get_page(*self.position, len(self.course), verdict)

    def check(self, files: Files) -> Verdict:
        """Judge these files against the current stage."""
        lesson, place = self.position
        checker = Checker(lesson, files, self.runner)
        step = lesson.steps[place.step - 1]
        try:
            if place.stage == "red":
                return checker.check_red(step)
            if place.stage in ("green", "refactor"):
                return checker.check_green(step)
            checker.check_finished_code()
        except NotMetError as error:
            return error.verdict
        return hunt(checker).verdict

    def move_on(self) -> None:
        lesson, place = self.position
        progress = self.progress.move(lesson, place.get_next(len(lesson.steps)))
        in_turn = self.course[lesson.number - 1 :] + self.course[: lesson.number - 1]
        lesson = next((o for o in in_turn if progress.get_place(o).stage != "done"), lesson)
        self.workspace.add_missing(lesson.read("start"))
        write_progress(self.workspace.root, progress._replace(lesson=lesson.name))

    def hunt(self, lesson: Lesson) -> Hunt:
        return hunt(Checker(lesson, self.workspace.read(), self.runner))

    def get_hints(self) -> list[str]:
        """Return the hints so far, and one more than last time."""
        topic, hints = self._find_hints()
        progress = self.progress
        shown = max(progress.hints_shown, 0) + 1 if progress.hint_topic == topic else 1
        write_progress(self.workspace.root, progress._replace(hint_topic=topic, hints_shown=shown))
        lines = [f"Hint {n} of {len(hints)}: {hint}" for n, hint in enumerate(hints[:shown], 1)]
        return (
            lines
            if shown <= len(hints)
            else [*lines, "No more hints. There is still the solution."]
        )

    def get_solution(self) -> Files:
        lesson, place = self.position
        if place.stage in ("hunt", "done"):
            return lesson.read("hunt")
        return lesson.read(place.step, "tests" if place.stage == "red" else "mygame")

    def reset(self) -> list[str]:
        """Start the current lesson again. Return what there is to tell about it."""
        lesson, _ = self.position
        backup = self.workspace.replace(lesson.read("start"))
        write_progress(self.workspace.root, self.progress.move(lesson, Place()))
        return [f"Your earlier files are in {backup}."] if backup else []

    def go_to(self, lesson: Lesson) -> list[str]:
        """Change lessons, filling in the code that the new one needs. Return what to tell."""
        notes: list[str] = []
        try:
            progress = self.progress
        except DamagedProgressError:
            progress, notes = self._rebuild_progress(lesson)
        self.workspace.add_missing(lesson.read("start"))
        unfinished = [needed for needed in lesson.needs if not self._code_works(needed)]
        solutions: Files = {}
        for needed in unfinished:
            code = needed.get_code()
            solutions |= {path: code[path] for path in needed.read("start", "mygame")}
        if backup := self.workspace.replace(solutions):
            names = ", ".join(needed.name for needed in unfinished)
            notes.append(
                f"This lesson builds on: {names}. I filled in that code; yours is in {backup}."
            )
        write_progress(self.workspace.root, progress.move(lesson, progress.get_place(lesson)))
        return notes

    def _find_hints(self) -> tuple[str, list[str]]:
        lesson, place = self.position
        if place.stage not in ("hunt", "done"):
            hints = lesson.steps[place.step - 1].hints[place.stage]
            return place.stage, hints or ["Changing nothing is allowed here. Just move on."]
        result = self.hunt(lesson)
        if not result.valid:
            return "invalid", [f"{result.verdict.message} {result.verdict.advice}"]
        for number, (bug, catcher) in enumerate(result.catchers, 1):
            if not catcher:
                return bug.name, [f"(Bug {number}) {bug.hints[0]}", *bug.hints[1:]]
        return "caught", ["Your tests catch every bug."]

    def _code_works(self, lesson: Lesson) -> bool:
        checker = Checker(lesson, self.workspace.read(), self.runner)
        return not get_failures(checker.run_lessons_tests(None))

    def _rebuild_progress(self, lesson: Lesson) -> tuple[Progress, list[str]]:
        files = self.workspace.read()
        done = [other for other in self.course if recheck(other, files, self.runner)[2]]
        note = "I rebuilt your progress from your files."
        if backup := self.workspace.back_up([FILE]):
            note += f" The damaged file is in {backup}."
        return Progress(lesson.name, {o.name: Place(len(o.steps), "done") for o in done}), [note]
