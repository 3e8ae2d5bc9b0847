"""Judge a step of a guided lesson, against the lesson's code before and after it."""

from bulls_cows.tdd.learn.course.lesson import LessonStep
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.judging.checker import Checker
from bulls_cows.tdd.learn.judging.findings import (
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
from bulls_cows.tdd.running.outcome import Failure, TestId


class GuidedChecker(Checker):
    """Checks the red, green or refactor stage of a step in a guided lesson."""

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
            if not has_code or not any(map(self.suite.run_on_own_code().has_passed, new)):
                return Position(step.number, Stage.GREEN)
        return self.find_end()

    def _check_red(self, step: LessonStep) -> Red:
        self.start(self.trials.after_step(step.number - 1), self.trials.after_step(step.number))
        own = self.require_tests_that_run()
        self.require_right_tests(self._get_test_file(step))
        new = self._find_new_tests(step)
        if self.lesson.wants_properties and not any(map(self.suite.slip_finder.is_property, new)):
            raise NotMetError(NotAProperty(new[-1]))
        failures = [own.failures[test] for test in new if test in own.failures]
        if not failures:
            self._require_due_tests(step)
            failures = list(own.failures.values())
        if not failures:
            return Red(None)
        return Red(failures[0], needs_more=self._needs_more_than(step, failures[0]))

    def _check_green(self, step: LessonStep) -> Green:
        lessons_tests = self.trials.of_lessons_tests(step.number)
        with_step = self.trials.after_step(step.number)
        self.start(lessons_tests, self.trials.after_step(step.number - 1), with_step)
        own = self.require_tests_that_run()
        # First make sure that the tests are right, or the learner would mend the wrong file.
        self.require_right_tests(self._get_test_file(step))
        self._find_new_tests(step)
        self._require_due_tests(step)
        for failure in own.failures.values():
            raise NotMetError(TooEarly(failure))
        self.require_passing(lessons_tests, FailsLessonsTest)
        return Green()

    def _require_due_tests(self, step: LessonStep) -> None:
        """Every test must pass, but for a right one that needs more than this step."""
        for failure in self.suite.run_on_own_code().failures.values():
            if not self._needs_more_than(step, failure):
                raise NotMetError(self.blame(failure))

    def _needs_more_than(self, step: LessonStep, failure: Failure) -> bool:
        """Return whether a test is right, and yet fails on the lesson's code after that step."""
        last_run = self.trials.run_to_the_end(self.trials.after_step(step.number))[-1]
        is_right = failure.test in self.suite.classify().right
        return is_right and not last_run.has_passed(failure.test)

    def _find_new_tests(self, step: LessonStep) -> list[TestId]:
        """Return the tests that fail without this step's behaviour, and pass with it.

        A step's code may be a fake that fits only the lesson's example. So if no test passes on
        it, those count that pass on the code of the next step.
        """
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
        for number in (step.number, step.number + 1) if red else ():
            with_step = self.trials.run_to_the_end(self.trials.after_step(number))[-1]
            if new := [test for test in red if with_step.has_passed(test)]:
                return new
        self._require_due_tests(step)
        own_failure = next(iter(self.suite.run_on_own_code().failures.values()), None)
        path = self._get_test_file(step)
        passing = [test for test in right if test.file == path and runs[-1].has_passed(test)]
        raise NotMetError(NotNeeded(path, passing, own_failure))

    def _get_test_file(self, step: LessonStep) -> str:
        [path] = self.lesson.read(step.number, "tests")
        return path
