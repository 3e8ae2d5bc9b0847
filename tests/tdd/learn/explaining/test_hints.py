import pytest

from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.explaining.hints import find_hints
from tests.tdd.learn.learner import ASSIGNMENT, BASE, NO_BULLS, PALINDROME, files, get_suite

pytestmark = pytest.mark.slow

CODE = {"mygame/is_palindrome.py": b"def is_palindrome(text): return text == text[::-1]"}
TESTS = b"""
from mygame.is_palindrome import is_palindrome
def test_a():
    assert is_palindrome("aa")
"""


def test_in_an_open_lesson_a_hint_names_a_rule_and_only_the_next_an_input(runner):
    suite = get_suite(runner, BASE | CODE | {"tests/test_mine.py": TESTS}, PALINDROME)

    rule, example = find_hints(suite, Position()).texts

    assert rule == "Your code breaks this rule: Case is ignored."
    assert "is_palindrome('aA')" in example


def test_no_hint_tells_how_to_mend_what_is_mended(runner):
    suite = get_suite(runner, files(NO_BULLS, code=1), step=1)
    [hint] = find_hints(suite, Position(1, Stage.GREEN)).texts
    assert "you have done this task" in hint


def test_a_hint_is_about_the_error_that_is_in_the_way(runner):
    suite = get_suite(runner, files(NO_BULLS, code="def broken(:"), step=1)
    [hint] = find_hints(suite, Position(1, Stage.GREEN)).texts
    assert "Fix it, or the line just above" in hint


def test_a_learner_who_began_with_a_helper_is_told_what_the_lesson_calls(runner):
    helper_first = {
        "mygame/assignment.py": b"def pad(text): return text.zfill(3)",
        "tests/test_a.py": b"from mygame.assignment import pad\ndef test_a(): assert pad('1')",
    }
    suite = get_suite(runner, BASE | helper_first, ASSIGNMENT)

    [hint] = find_hints(suite, Position()).texts

    assert "`play`" in hint
