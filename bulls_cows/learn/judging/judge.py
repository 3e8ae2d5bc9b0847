"""Choose the checker that fits the kind of lesson."""

from dataclasses import replace

from bulls_cows.learn.course.position import Position
from bulls_cows.learn.judging.blame import blame_helpers, remark_on_other_lessons
from bulls_cows.learn.judging.findings import CheckResult
from bulls_cows.learn.judging.guided import GuidedChecker
from bulls_cows.learn.judging.open_ended import OpenChecker
from bulls_cows.learn.judging.suite import Suite
from bulls_cows.verdicts.verdict import Light


def judge(suite: Suite, position: Position) -> CheckResult:
    elsewhere = suite.trials.of_unfinished_lessons()
    result = blame_helpers(suite, lambda one: _get_checker(one).check(position))
    if elsewhere is None or result.light is not Light.GREEN:
        return result
    remarks = remark_on_other_lessons(suite.trials.run(elsewhere))
    return replace(result, remarks=result.remarks + remarks)


def find_position(suite: Suite) -> Position:
    """Work out from the files alone how far the learner has come."""
    return _get_checker(suite).find_position()


def _get_checker(suite: Suite) -> GuidedChecker | OpenChecker:
    return OpenChecker(suite) if suite.submission.lesson.is_open else GuidedChecker(suite)
