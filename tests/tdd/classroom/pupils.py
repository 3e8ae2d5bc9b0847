"""Pupils' work in the lesson `counting`, and what a report makes of it."""

from bulls_cows.tdd.classroom.code_mark import CodeMark
from bulls_cows.tdd.classroom.marking import LessonResult
from bulls_cows.tdd.classroom.rows import ReportEntry, Row, round_mark
from bulls_cows.tdd.classroom.suite_mark import SuiteMark
from bulls_cows.tdd.learn.judging.findings import Catch
from bulls_cows.tdd.running.outcome import TestId
from bulls_cows.tdd.verdicts.verdict import Verdict
from tests.tdd.learn.learner import COUNTING, files, model_tests

FULL_MARKS = files(model_tests(), code=5)
RIGHT_CODE = CodeMark(3, 3)


def result_missing(*numbers, code=RIGHT_CODE, **tests):
    """Return a lesson's result, in which the bugs with these numbers got through."""
    bugs = enumerate(COUNTING.bugs)
    catches = [Catch(bug, None if number in numbers else TestId()) for number, bug in bugs]
    return LessonResult(
        COUNTING, Verdict(False, "No."), True, code, SuiteMark(catches, None, **tests)
    )


def entry_for(name, *results, **columns):
    mark = round_mark(results[0].mark) if results else None
    row = Row(name, "counting", name=name, mark=mark, **columns)
    return ReportEntry(row, list(results), hunts=list(results))
