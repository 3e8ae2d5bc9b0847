"""The tutor's commands, on one workspace."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bulls_cows.tdd.learn.course.catalogue import find_lesson, find_needs
from bulls_cows.tdd.learn.course.lesson import Goal, Lesson, LessonStep
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.course.route import get_next_position
from bulls_cows.tdd.learn.explaining import habit
from bulls_cows.tdd.learn.explaining.explain import explain
from bulls_cows.tdd.learn.explaining.hints import find_hints
from bulls_cows.tdd.learn.explaining.page import NOTHING_TO_TIDY, get_page
from bulls_cows.tdd.learn.judging.hunt import Hunt, hunt
from bulls_cows.tdd.learn.judging.judge import find_position, judge
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.learn.workspace.choice import read_choice, write_choice
from bulls_cows.tdd.learn.workspace.filled import get_filling, is_filled_in
from bulls_cows.tdd.learn.workspace.folder import Workspace
from bulls_cows.tdd.learn.workspace.handout import find_unchosen_needs, get_start
from bulls_cows.tdd.learn.workspace.log import (
    Help,
    Milestone,
    add_check_to_log,
    add_to_log,
    get_habit,
    get_lights,
    has_skipped_red,
    read_log,
)
from bulls_cows.tdd.learn.workspace.progress import (
    FILE,
    DamagedProgressError,
    Progress,
    read_progress,
    write_progress,
)
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.running.snapshot import get_digest
from bulls_cows.tdd.verdicts.verdict import Page, Verdict
from bulls_cows.tdd.verdicts.watch_loop import WatchedState

# Refactoring may take several saves, and a finished hunt is worth a look.
STAGES_THAT_WAIT = (Stage.REFACTOR, Stage.HUNT)
MOST_TRIES = 3  # A check starts again after a save, but a file may never stop changing.
NO_HINT = "There is no hint here. Read the task again, or run `bulls-cows learn solution`."


@dataclass(frozen=True)
class State:
    """All that a verdict depends on."""

    lesson: Lesson
    position: Position
    files: Files

    @property
    def watched(self) -> WatchedState:
        return WatchedState(self.files, (self.lesson, self.position))


@dataclass(frozen=True)
class CheckedSave:
    state: State  # Before the check.
    verdict: Verdict
    has_moved_on: bool = False
    remark: str = ""  # On how the learner has worked. The verdict's message ends with it.


class Tutor:
    """Carries out the commands of `learn` on one workspace.

    It keeps nothing in memory, so a command in a second terminal is seen at once.
    """

    def __init__(self, workspace: Workspace, course: list[Lesson], runner: Runner) -> None:
        self.workspace = workspace
        self.course = course
        self.runner = runner

    @property
    def lessons(self) -> list[Lesson]:
        """Those of the course that this workspace is for."""
        return read_choice(self.workspace.root, self.course) or self.course

    @property
    def progress(self) -> Progress:
        """A learner whose lesson is no longer among the chosen is in the next one that is."""
        lessons = self.lessons
        progress = read_progress(self.workspace.root, self.course)
        if progress.lesson in [lesson.name for lesson in lessons] or lessons is self.course:
            return progress
        unfinished = [lesson for lesson in lessons if not progress.is_done(lesson)]
        return replace(progress, lesson=(unfinished or lessons)[0].name)

    @property
    def lesson(self) -> Lesson:
        return self._get_lesson(self.progress)

    @property
    def position(self) -> Position:
        progress = self.progress
        return progress.get_position(self._get_lesson(progress))

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.position.step - 1]

    def get_state(self) -> State:
        progress = self.progress
        lesson = self._get_lesson(progress)
        return State(lesson, progress.get_position(lesson), self.workspace.read())

    def get_page(self, verdict: Verdict | None = None) -> Page:
        state = self.get_state()
        lessons = self.lessons
        is_all_done = all(map(self.progress.is_done, lessons))
        page = get_page(
            state.lesson, state.position, lessons, state.files, verdict, is_all_done=is_all_done
        )
        return replace(page, lights=get_lights(read_log(self.workspace.root), state.lesson))

    def check(self, *, wants_to_move_on: bool = True) -> CheckedSave:
        """Judge the files against the current stage. Only here is it decided to move on."""
        self.workspace.restore_settings()
        latest = self.get_state()
        for _ in range(MOST_TRIES):
            state = latest
            verdict = self.judge(state)
            latest = self.get_state()
            if state.watched.is_same_save(latest.watched):
                break
        self._log_check(state, verdict)
        if not verdict.passed or state.watched.place != latest.watched.place:
            return CheckedSave(state, verdict)
        is_moving_on = wants_to_move_on or state.position.stage not in STAGES_THAT_WAIT
        remark = self._get_remark(state) if is_moving_on else ""
        message = " ".join(filter(None, [verdict.message, self._get_addition(state), remark]))
        if is_moving_on:
            self._move_on(state, verdict)
        return CheckedSave(state, replace(verdict, message=message), is_moving_on, remark)

    def judge(self, state: State) -> Verdict:
        submission = self._get_submission(state)
        check_result = judge(Suite(Trials(submission, self.runner)), state.position)
        self.runner.cancel_waiting()
        return explain(check_result, submission)

    def hunt(self, lesson: Lesson) -> tuple[Hunt, Verdict]:
        position = self.progress.positions.get(lesson.name) if lesson.is_inherited else None
        suite = self._get_suite(lesson, position.step if position else None)
        result = hunt(suite)
        return result, explain(result.check_result, suite.submission)

    def get_hints(self) -> list[str]:
        """Return the hints so far, and one more than last time."""
        position = self.position
        topic, hints = find_hints(self._get_suite(self.lesson, position.step), position)
        if not hints:
            return [NO_HINT]
        add_to_log(self.workspace.root, self.lesson, position, Help.HINT)
        progress = self.progress
        shown = max(progress.hints_shown, 0) + 1 if progress.hint_topic == topic else 1
        write_progress(self.workspace.root, replace(progress, hint_topic=topic, hints_shown=shown))
        lines = [f"Hint {n} of {len(hints)}: {hint}" for n, hint in enumerate(hints[:shown], 1)]
        if shown > len(hints):
            lines.append("No more hints. There is still the solution.")
        return lines

    def get_solution(self) -> Files:
        lesson = self.lesson
        position = self.position
        add_to_log(self.workspace.root, lesson, position, Help.SOLUTION)
        match position.stage:
            case Stage.RED:
                return lesson.read(position.step, "tests")
            case Stage.GREEN:
                return lesson.read(position.step, "mygame")
            case Stage.REFACTOR:
                return lesson.read_tidy(position.step)
        return lesson.read("hunt") or lesson.read(1, "tests")

    def get_code(self, lesson: Lesson) -> Files:
        """Return a lesson's finished code. After the lesson, to look at it is not to be helped."""
        position = self.progress.get_position(lesson)
        if position.stage is not Stage.DONE:
            add_to_log(self.workspace.root, lesson, position, Help.SOLUTION)
        code = lesson.get_code()
        return {path: code[path] for path in lesson.modules}

    def reset(self) -> list[str]:
        """Start the current lesson again. Return what there is to tell about it."""
        lesson = self.lesson
        start = lesson.read("start")
        made = [path for path in (*lesson.modules, *lesson.test_files) if path not in start]
        backup = self.workspace.replace(start, remove=made)
        write_progress(self.workspace.root, self.progress.move(lesson, Position()))
        return [f"Your earlier files are in {backup}."] if backup else []

    def go_to(self, lesson: Lesson) -> list[str]:
        """Change lessons, filling in the code that the new one needs. Return what to tell."""
        notes = []
        try:
            progress = self.progress
        except DamagedProgressError:
            progress = self._rebuild_progress(lesson)
            notes.append("I rebuilt your progress from your files.")
            if backup := self.workspace.back_up([FILE]):
                notes.append(f"The damaged file is in {backup}.")
        self.workspace.add_missing(get_start(lesson, self.course))
        notes += self._fill_in(find_needs([lesson]), "This lesson builds on")
        self._enter(lesson, progress)
        return notes

    def hand_out(self, lessons: list[Lesson]) -> list[str]:
        """Make these the workspace's lessons. Work on any others stays. Return what to tell."""
        with suppress(DamagedProgressError):  # But a newer tutor's workspace is left alone.
            read_progress(self.workspace.root, self.course)
        self.workspace.carry(lessons)
        for lesson in lessons:
            self.workspace.add_missing(get_start(lesson, self.course))
        notes = self._fill_in(find_unchosen_needs(lessons), "These lessons build on")
        write_choice(self.workspace.root, lessons)
        with suppress(DamagedProgressError):  # The next command says how to rebuild it.
            self._enter(self.lesson, self.progress)
        files = self.workspace.read()
        return notes + [
            f"I had filled in the code of {lesson.name}. To write it yourself, go to that lesson "
            "and run: bulls-cows learn reset"
            for lesson in lessons
            if is_filled_in(lesson, files, None, self.course)
        ]

    def _fill_in(self, needs: list[Lesson], lead: str) -> list[str]:
        unfinished = [needed for needed in needs if not self._code_works(needed)]
        solutions: Files = {}
        for needed in unfinished:
            solutions |= get_filling(needed)
        if backup := self.workspace.replace(solutions):
            names = ", ".join(needed.name for needed in unfinished)
            return [f"{lead}: {names}. I filled in that code; yours is in {backup}."]
        return []

    def _get_lesson(self, progress: Progress) -> Lesson:
        name = progress.lesson
        try:
            return find_lesson(self.course, name)
        except TutorError as error:
            raise TutorError(
                f"{error} To put {name!r} back: bulls-cows learn start . --lessons FOLDER"
            ) from None

    def _get_addition(self, state: State) -> str:
        """Return what there is to add when a stage is met."""
        lesson = state.lesson
        step = lesson.steps[state.position.step - 1]
        if state.position.stage is Stage.GREEN and step.goal is Goal.CYCLE and not step.has_tidying:
            return NOTHING_TO_TIDY
        if state.position.stage is Stage.HUNT and not lesson.is_open:
            reds = get_habit(read_log(self.workspace.root), self.progress, [lesson]).reds
            if reds == len(lesson.steps):
                return habit.TEST_FIRST
        return ""

    def _get_remark(self, state: State) -> str:
        """Return what there is to say once, as a step or an open lesson is left behind."""
        lesson = state.lesson
        position = state.position
        had_no_red = has_skipped_red(read_log(self.workspace.root), lesson, position.step)
        if not lesson.is_open:
            return habit.NO_RED_IN_STEP if had_no_red and position.stage is Stage.GREEN else ""
        if position.stage is not Stage.HUNT:
            return ""
        review = habit.look_back(self._get_submission(state))
        return f"{habit.NO_RED_IN_LESSON} {review}" if had_no_red else review

    def _log_check(self, state: State, verdict: Verdict) -> None:
        submission = self._get_submission(state)
        start = state.lesson.read("start")
        has_code = any(state.files[path] != start.get(path) for path in submission.own_modules)
        add_check_to_log(
            self.workspace.root,
            state.lesson,
            state.position,
            verdict.light,
            get_digest(state.files),
            is_untouched=not has_code and not submission.is_begun,
        )

    def _move_on(self, state: State, verdict: Verdict) -> None:
        lesson = state.lesson
        position = get_next_position(
            lesson,
            state.position,
            has_shown_red=verdict.has_shown_red,
            is_unfinished=verdict.is_unfinished,
        )
        progress = self.progress.move(lesson, position)
        lessons = self.lessons
        in_turn = sorted(lessons, key=lambda other: other.number < lesson.number)
        recaps = [other for other in lessons if other.get_text("Recap")]
        if lesson not in recaps or state.position.stage is Stage.DONE:  # A recap is read first.
            unfinished = [other for other in in_turn if not progress.is_done(other)]
            lesson = (unfinished or recaps[-1:] or [lesson])[0]
        if lesson is not state.lesson:
            self.workspace.add_missing(get_start(lesson, self.course))
        self._enter(lesson, progress)

    def _enter(self, lesson: Lesson, progress: Progress) -> None:
        write_progress(self.workspace.root, progress.move(lesson, progress.get_position(lesson)))
        if lesson.is_open and lesson.name not in progress.positions:
            add_to_log(self.workspace.root, lesson, Position(), Milestone.BEGIN)

    def _get_submission(self, state: State) -> Submission:
        finished = list(filter(self.progress.is_done, self.lessons))
        return Submission(state.files, state.lesson, self.course, finished, state.position.step)

    def _get_suite(self, lesson: Lesson, step: int | None = None) -> Suite:
        submission = Submission(self.workspace.read(), lesson, self.course, (), step)
        return Suite(Trials(submission, self.runner))

    def _code_works(self, lesson: Lesson) -> bool:
        trials = self._get_suite(lesson).trials
        return trials.run(trials.of_lessons_tests(None)).is_clean

    def _rebuild_progress(self, current: Lesson) -> Progress:
        suites = {lesson.name: self._get_suite(lesson) for lesson in self.lessons}
        positions = {
            name: find_position(suite)
            for name, suite in suites.items()
            if suite.submission.is_begun
        }
        return Progress(current.name, positions)
