"""Judge a step of a guided lesson, against the lesson's code before and after it."""

from dataclasses import dataclass

from bulls_cows.learn.course.lesson import LessonStep
from bulls_cows.learn.course.position import Position, Stage
from bulls_cows.learn.judging.checker import Checker
from bulls_cows.learn.judging.findings import (
    CheckResult,
    FailsLessonsTest,
    FalseRed,
    Green,
    Halted,
    NotAProperty,
    NotMetError,
    NotNeeded,
    Red,
    TooEarly,
)
from bulls_cows.running.outcome import TestId


@dataclass(frozen=True)
class NewTests:
    tests: list[TestId]
    is_ahead: bool  # They pass only with the next step's code.


class GuidedChecker(Checker):
    def check_step(self, stage: Stage) -> CheckResult:
        check = self._check_red if stage is Stage.RED else self._check_green
        return self.conclude(lambda: check(self.submission.step))

    def find_position(self) -> Position:
        for step in self.lesson.steps:
            try:
                new = self._find_new_tests(step)
            except NotMetError:
                return Position(step.number, Stage.RED)
            has_code = self.trials.run(self.trials.of_lessons_tests(step.number)).is_clean
            if not has_code or not any(map(self.suite.own_run.has_passed, new.tests)):
                return Position(step.number, Stage.GREEN)
        return self.find_end()

    def _check_red(self, step: LessonStep) -> Red:
        self.start(self.trials.after_step(step.number - 1), self.trials.after_step(step.number))
        own = self.require_tests_that_run()
        self.require_right_tests(self._get_test_file(step))
        new = self._find_new_tests(step)
        if self.lesson.wants_properties and not any(
            map(self.suite.slip_finder.is_property, new.tests)
        ):
            raise NotMetError(NotAProperty(new.tests[-1]))
        failure = next((own.failures[test] for test in new.tests if test in own.failures), None)
        return Red(failure, new.is_ahead)

    def _check_green(self, step: LessonStep) -> Green:
        lessons_tests = self.trials.of_lessons_tests(step.number)
        with_step = self.trials.after_step(step.number)
        self.start(lessons_tests, self.trials.after_step(step.number - 1), with_step)
        own = self.require_tests_that_run()
        # First make sure that the tests are right, or the learner would mend the wrong file.
        self.require_right_tests(self._get_test_file(step))
        new = self._find_new_tests(step)
        failures = list(own.failures.values())
        for failure in failures:
            is_due = failure.test in new.tests or self.trials.run(with_step).has_passed(
                failure.test
            )
            if is_due or failure.test not in self.suite.classify().right:
                raise NotMetError(self.blame(failure))
        if failures:
            raise NotMetError(TooEarly(failures[0].test, failures[0]))
        self.require_passing(lessons_tests, FailsLessonsTest)
        return Green()

    def _find_new_tests(self, step: LessonStep) -> NewTests:
        """Return the tests that fail without this step's behaviour, and pass with it."""
        right = self.suite.classify().right
        runs = self.trials.run_to_the_end(self.trials.after_step(step.number - 1))
        failures = [failure for run in runs for failure in run.failures.values()]
        red = [failure.test for failure in failures if self.suite.really_fails(failure)]
        if not red:
            for failure in failures:
                if failure.test in right or not failure.test.name:
                    raise NotMetError(FalseRed(failure))
            if runs[0].halt and runs[0].halt.test in right:
                raise NotMetError(Halted(runs[0].halt, on_lessons_code=True))
            raise NotMetError(NotNeeded(right, self._get_test_file(step)))
        for number in (step.number, step.number + 1):
            with_step = self.trials.run_to_the_end(self.trials.after_step(number))[-1]
            if new := [test for test in red if with_step.has_passed(test)]:
                return NewTests(new, is_ahead=number > step.number)
        raise NotMetError(TooEarly(red[-1]))

    def _get_test_file(self, step: LessonStep) -> str:
        [path] = self.lesson.read(step.number, "tests")
        return path
