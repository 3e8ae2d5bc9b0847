"""Pupils' work in the lesson `counting`, and what a report makes of it."""

from bulls_cows.classroom.marking import LessonResult
from bulls_cows.classroom.recheck import ReportEntry, Row, round_mark
from bulls_cows.learn.judging.findings import Catch
from bulls_cows.running.outcome import TestId
from bulls_cows.verdicts.verdict import Verdict
from tests.learn.learner import COUNTING, files, model_tests

FULL_MARKS = files(model_tests(), code=5)


def result_missing(*numbers, code_loss=None):
    """Return a lesson's result, in which the bugs with these numbers got through."""
    bugs = enumerate(COUNTING.bugs)
    catches = [Catch(bug, None if number in numbers else TestId()) for number, bug in bugs]
    return LessonResult(COUNTING, Verdict(False, "No."), True, catches, code_loss)


def entry_for(name, *results, **columns):
    mark = round_mark(results[0].mark) if results else None
    row = Row(name, "counting", name=name, mark=mark, **columns)
    return ReportEntry(row, list(results), hunts=list(results))
