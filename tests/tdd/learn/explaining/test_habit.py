from bulls_cows.tdd.learn.explaining.habit import look_back
from bulls_cows.tdd.learn.judging.submission import Submission
from tests.tdd.learn.learner import COURSE, PALINDROME

DEEP = b"""
def deep(text):
    for letter in text:
        if letter:
            if text:
                return True
"""


def look_back_on(code):
    return look_back(Submission({"mygame/is_palindrome.py": code}, PALINDROME, COURSE))


def test_tidy_code_is_only_offered_the_comparison():
    assert look_back_on(b"def short(): pass").startswith("To compare your code")


def test_a_function_that_is_nested_too_deep_is_named_with_the_limit():
    assert (
        "deep, at mygame/is_palindrome.py:2, has ifs and loops nested 3 deep (aim for 2)"
        in look_back_on(DEEP)
    )
