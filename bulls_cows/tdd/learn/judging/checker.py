"""What every check asks of a learner's files, in either kind of lesson."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.judging.findings import (
    BreaksRule,
    CannotLoad,
    CheckResult,
    FailsElsewhere,
    FailsInCompany,
    FailsLessonsTest,
    FailsOwnTest,
    Finding,
    Green,
    Halted,
    Lucky,
    NoTest,
    NotMetError,
    NotNeeded,
)
from bulls_cows.tdd.learn.judging.hunt import hunt
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.outcome import Failure, Run
from bulls_cows.tdd.verdicts.slip_kinds import SlipKind

# These make a file fail as it is loaded, and say more than the failure does.
SLIPS_THAT_STOP_A_FILE = (SlipKind.CALLS_A_TEST, SlipKind.STARTS_A_RUNNER, SlipKind.ASSERT_OUTSIDE)


class Checker:
    """Holds a learner's files against a lesson, with the checks that every kind needs.

    Each `require_...` method raises a NotMetError with the first thing that it finds wrong, and
    `conclude` turns that into a result.
    """

    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.trials = suite.trials
        self.submission = suite.submission
        self.lesson = suite.submission.lesson

    def check(self, position: Position) -> CheckResult:
        if not position.is_past_the_steps:
            return self.check_step(position.stage)
        others = self.submission.finished if position.stage is Stage.DONE else ()
        check_result = self.check_finished_code(*others)
        return hunt(self.suite).check_result if check_result.passed else check_result

    def check_step(self, stage: Stage) -> CheckResult:
        raise NotImplementedError

    def check_finished_code(self, *other_lessons: Lesson) -> CheckResult:
        return self.conclude(lambda: self._check_finished_code([self.lesson, *other_lessons]))

    def find_end(self) -> Position:
        """For a learner whose files show that all the steps are done."""
        at_the_hunt = Position(len(self.lesson.steps), Stage.HUNT)
        is_done = self.check(at_the_hunt).passed
        return replace(at_the_hunt, stage=Stage.DONE) if is_done else at_the_hunt

    def conclude(self, check: Callable[[], Finding]) -> CheckResult:
        try:
            finding = check()
        except NotMetError as error:
            finding = error.finding
        if _may_come_of_a_renaming(finding):
            finding = self.suite.find_missing_name() or finding
        return CheckResult(finding, self.suite.get_remarks())

    def _check_finished_code(self, lessons: list[Lesson]) -> Green:
        self.start(*map(self.trials.of_rules, lessons))
        self.require_green()
        rules = self.trials.run(self.trials.of_rules(self.lesson))
        if not rules.is_clean and not self.lesson.is_open:  # A step's own test says it more simply.
            self.require_passing(self.trials.of_lessons_tests(None), FailsLessonsTest)
        return self.require_rules(lessons)

    def require_green(self) -> Green:
        own = self.require_tests_that_run()
        self.require_right_tests(self.lesson.test_files[0])
        for failure in own.failures.values():
            raise NotMetError(self.blame(failure))
        return Green()

    def require_rules(self, lessons: list[Lesson]) -> Green:
        for lesson in lessons:
            breach = partial(BreaksRule, lesson=lesson.name, is_worded=not lesson.is_three_files)
            self.require_passing(self.trials.of_rules(lesson), breach)
        return Green()

    def start(self, *later: Job) -> None:
        self.trials.start(self.trials.on_own_code(), *self.trials.on_correct_versions(), *later)

    def require_tests_that_run(self) -> Run:
        """Return the run on the learner's own code."""
        self.suite.require_files()
        own = self.suite.run_on_own_code()
        slip = self.suite.find_slip(own)
        if slip and slip.kind in SLIPS_THAT_STOP_A_FILE:
            raise NotMetError(slip)
        if own.load_failures:
            raise NotMetError(CannotLoad(own.load_failures[0]))
        if own.halt:
            raise NotMetError(Halted(own.halt))
        if slip:
            raise NotMetError(slip)
        return own

    def require_right_tests(self, test_file: str) -> None:
        classified = self.suite.classify()
        if classified.objections:
            raise NotMetError(classified.objections[0])
        if not classified.right:
            raise NotMetError(NoTest(test_file))

    def blame(self, failure: Failure) -> Finding:
        """Say whose fault it is that a test fails on the learner's code."""
        test = failure.test
        is_right = test in self.suite.classify().right
        on_correct_code = self.trials.on_correct_versions()[0]
        if is_right and failure.used_chance and self.trials.depends_on_luck(on_correct_code, test):
            return Lucky(failure)
        if self.trials.passes_alone(self.trials.on_own_code(), test):
            kept = [
                leftover for leftover in failure.leftovers if leftover.file.startswith("mygame/")
            ]
            if is_right and kept:
                return FailsOwnTest(failure, kept=kept[0])
            # If it draws, the tests before it have changed only which draws it gets.
            if not (is_right and failure.used_chance):
                return FailsInCompany(failure)
        return FailsOwnTest(failure) if is_right else FailsElsewhere(failure)

    def require_passing(self, job: Job, object_to: Callable[[Failure, bytes], Finding]) -> None:
        """For a job of the lesson's own tests."""
        run = self.trials.run(job)
        if run.load_failures:
            raise NotMetError(CannotLoad(run.load_failures[0], is_lessons_test=True))
        for failure in run.failures.values():
            raise NotMetError(object_to(failure, job.files[failure.test.file]))
        if run.halt:
            raise NotMetError(Halted(run.halt, is_lessons_test=True))


def _may_come_of_a_renaming(finding: Finding) -> bool:
    if isinstance(finding, CannotLoad):
        return finding.failure.text.startswith("ImportError")
    return isinstance(finding, NotNeeded)
