"""Choose the checker that fits the kind of lesson."""

from dataclasses import replace

from bulls_cows.tdd.learn.course.position import Position
from bulls_cows.tdd.learn.judging.blame import blame_helpers, remark_on_other_lessons
from bulls_cows.tdd.learn.judging.findings import CheckResult
from bulls_cows.tdd.learn.judging.guided import GuidedChecker
from bulls_cows.tdd.learn.judging.light import get_light
from bulls_cows.tdd.learn.judging.open_ended import OpenChecker
from bulls_cows.tdd.learn.judging.suite import Suite


def judge(suite: Suite, position: Position) -> CheckResult:
    result = blame_helpers(suite, lambda tried: _get_checker(tried).check(position))
    remarks = result.remarks
    if suite.run_on_own_code().is_clean and suite.run_on_own_code().statuses:
        remarks += remark_on_other_lessons(suite.run_unfinished_lessons())
    return replace(result, remarks=remarks, light=get_light(suite))


def find_position(suite: Suite) -> Position:
    """Work out from the files alone how far the learner has come."""
    return _get_checker(suite).find_position()


def _get_checker(suite: Suite) -> GuidedChecker | OpenChecker:
    return OpenChecker(suite) if suite.submission.lesson.is_open else GuidedChecker(suite)
