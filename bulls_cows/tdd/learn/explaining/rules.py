"""Words for a rule of a lesson, which is one of the lesson's own tests."""

import ast
import re
from textwrap import dedent

from bulls_cows.tdd.learn.judging.findings import BreaksRule, Unfinished
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.outcome import Failure, TestId
from bulls_cows.tdd.running.source import Definition, find_definition, parse
from bulls_cows.tdd.verdicts import evidence

MOST_LINES = 8
LONGEST_CASE = 100


def state_rule(source: bytes, test: TestId) -> str:
    """Return the first line of the test's docstring, or else its name as a sentence.

    >>> state_rule(b"", TestId("tests/test_leap.py", "test_a_century_is_no_leap_year"))
    'A century is no leap year.'
    """
    function = _find_test(source, test)
    if function and (docstring := ast.get_docstring(function)):
        return docstring.partition("\n")[0]
    name = test.function.removeprefix("test")
    if "_" not in name:
        name = re.sub("(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z0-9])(?=[A-Z][a-z])", "_", name).lower()
    words = name.replace("_", " ").strip()
    if not re.search(r"[^\W\d]", words):
        return f"The lesson's {test.function} must pass."
    return f"{words[0].upper()}{words[1:]}."


def show_breach(broken: BreaksRule | Unfinished, code: Files) -> str:
    """A plain test does not name its input when it fails, so its lines are shown too."""
    test = [] if broken.is_worded else show_rule_test(broken.source, broken.failure)
    return "\n".join([*test, evidence.show_broken_rule(broken.failure, code)])


def show_rule_test(source: bytes, failure: Failure) -> list[str]:
    """Return the test's lines up to the statement that failed, and which case it was."""
    test = failure.test
    function = _find_test(source, test)
    lines = []
    if function:
        own = source.decode().split("\n")[function.lineno - 1 : _find_end(function, failure)]
        lines = dedent("\n".join(own)).split("\n")
    if len(lines) > MOST_LINES:
        lines[1 : 2 - MOST_LINES] = ["    ..."]
    if case := f"{test.name.removeprefix(test.without_case)} {failure.subtest}".strip():
        lines.append(f"The case: {case[:LONGEST_CASE]}")
    return lines or [test.name]


def _find_test(source: bytes, test: TestId) -> Definition | None:
    return find_definition(parse(source), test.without_case.split("::"))


def _find_end(function: Definition, failure: Failure) -> int | None:
    numbers = [line.number for line in failure.lines if line.file == failure.test.file]
    for statement in function.body:
        if any(statement.lineno <= number <= (statement.end_lineno or 0) for number in numbers):
            return statement.end_lineno
    return function.end_lineno
