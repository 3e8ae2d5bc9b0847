"""Judge a lesson in which the learner chooses every test."""

import ast

from bulls_cows.tdd.learn.course.lesson import Goal
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.judging.checker import Checker
from bulls_cows.tdd.learn.judging.findings import (
    BreaksRule,
    ChangedTooSoon,
    ChangesBehaviour,
    CheckResult,
    FailsOwnTest,
    Finding,
    FixedTooSoon,
    NoBrokenRule,
    NotMetError,
    NotReproduced,
    Red,
    StillTangled,
    Unfinished,
    Untangled,
)
from bulls_cows.tdd.learn.judging.hunt import hunt
from bulls_cows.tdd.learn.judging.light import imports_unwritten_code, is_missing_import
from bulls_cows.tdd.learn.judging.tangles import find_tangles
from bulls_cows.tdd.running.source import parse


class OpenChecker(Checker):
    """Checks a part of an open lesson, in which the learner chooses the tests."""

    def check_step(self, stage: Stage) -> CheckResult:
        match self.submission.step.goal:
            case Goal.PIN:
                return self._check_pins()
            case Goal.UNTANGLE:
                return self.conclude(self._check_untangled)
            case Goal.FIX if stage is Stage.RED:
                return self.conclude(self._check_report)
            case Goal.FIX:
                return self.check_finished_code()
        return self.conclude(lambda: self._check_building(stage))

    def find_position(self) -> Position:
        if self.check_finished_code().passed:
            return self.find_end()
        if self.lesson.is_inherited and self._find_changed_module():
            return Position(2, Stage.REFACTOR)
        return Position()

    def _check_building(self, stage: Stage) -> Finding:
        rules = self.trials.of_rules(self.lesson)
        self.start(rules)
        self.suite.require_files()
        red = self._find_missing_import() or self._find_failing_test()
        if red:
            is_news = stage is not Stage.GREEN
            return (
                Red(red.failure, is_confirmed=red.is_confirmed, kept=red.kept) if is_news else red
            )
        if self.lesson.starts_with_nothing and not self._is_begun():
            return Unfinished(self.trials.run(rules).load_failures[0], b"")
        try:
            self.require_rules([self.lesson])
        except NotMetError as error:
            broken = error.finding
            # While a bug gets through, the learner's list is not at its end: name no test for them.
            if not isinstance(broken, BreaksRule) or hunt(self.suite).result.is_complete:
                raise
            return Unfinished(broken.failure, broken.source, broken.is_worded)
        return NoBrokenRule()

    def _is_begun(self) -> bool:
        """A learner may write helpers first, so that the lesson's checks have nothing to call."""
        failures = self.trials.run(self.trials.of_rules(self.lesson)).load_failures
        return not any(map(is_missing_import, failures))

    def _find_missing_import(self) -> FailsOwnTest | None:
        for failure in self.suite.run_on_own_code().load_failures[:1]:
            if imports_unwritten_code(failure, self.submission):
                return FailsOwnTest(failure, is_confirmed=False)
        return None

    def _find_failing_test(self) -> FailsOwnTest | None:
        own = self.require_tests_that_run()
        for failure in own.failures.values():
            if self.suite.is_about_own_helper(failure.test):
                return FailsOwnTest(failure, is_confirmed=False)
        self.require_right_tests(self.lesson.test_files[0])
        for failure in own.failures.values():
            finding = self.blame(failure)
            if not isinstance(finding, FailsOwnTest):
                raise NotMetError(finding)
            return finding
        return None

    def _check_pins(self) -> CheckResult:
        check_result = self.conclude(self._require_pins_that_hold)
        return hunt(self.suite).check_result if check_result.passed else check_result

    def _require_pins_that_hold(self) -> Finding:
        self.suite.require_files()
        if path := self._find_changed_module():
            return ChangedTooSoon(path)
        self.start()
        return self.require_green()

    def _find_changed_module(self) -> str:
        """A comment is no change."""
        for path, inherited in self.lesson.read("start", "mygame").items():
            if ast.dump(parse(self.submission.files.get(path, b""))) != ast.dump(parse(inherited)):
                return path
        return ""

    def _check_untangled(self) -> Finding:
        as_before = self.trials.of_rules(self.lesson, self.submission.step)
        self.start(as_before)
        self.require_green()
        self.require_passing(as_before, lambda failure, _: ChangesBehaviour(failure))
        for path in self.submission.own_modules:
            for tangle in find_tangles(path, self.submission.files[path]):
                return StillTangled(tangle)
        return Untangled()

    def _check_report(self) -> Finding:
        before_the_fix = self.trials.after_step(self.submission.step.number - 1)
        self.start(before_the_fix)
        own = self.require_tests_that_run()
        self.require_right_tests(self.lesson.test_files[0])
        failures = self.trials.run(before_the_fix).failures.values()
        showing = [failure.test for failure in failures if self.suite.really_fails(failure)]
        for test in showing:
            if test in own.failures:
                return Red(own.failures[test])
        self.require_green()
        return FixedTooSoon(showing[0]) if showing else NotReproduced()
