import pytest

from bulls_cows.learn.explain import describe, explain_error, explain_wrong_test
from bulls_cows.learn.outcome import Outcome
from tests.learn.learner import CODE, NO_BULLS, TESTS, files

FILES = {"tests/test_a.py": b"one\n    two\n"}


def failure(error, message="", **more):
    places = [("tests/test_a.py", 2), ("mygame/hidden.py", 7)]
    return Outcome("failed", "tests/test_a.py", "test_b", error, message, places, **more)


def test_a_failure_is_shown_at_the_innermost_line_that_the_learner_has():
    assert describe(failure("KeyError", "'x'", printed="a\nb\n"), FILES) == (
        "tests/test_a.py:2, in test_b\n    two\nKeyError: 'x'\nIt printed: a | b"
    )


def test_addresses_are_left_out_so_that_the_same_files_give_the_same_words():
    assert describe(failure("E", "<Game at 0x7f00>"), FILES).endswith("E: <Game>")


def test_a_helper_of_the_learners_own_is_not_tested_directly():
    assert "need not have" in explain_wrong_test(failure("ImportError"), FILES).message


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (files(NO_BULLS) | {CODE: "pass".encode("utf-16")}, "not saved as UTF-8"),
        (files("def test_x():\n    assert get_bulls_count(0123, 1)"), "A guess is a string"),
        (files("def test_x(guess):\n    assert guess"), "no fixture named 'guess'"),
        (
            files(
                "from hypothesis import given, strategies as st\n"
                "@given(st.integers(0))\ndef test_x(n):\n    assert n < 5"
            ),
            "Hypothesis found: n=5",
        ),
    ],
)
def test_real_failures_are_put_into_plain_words(runner, contents, words):
    [outcome] = runner.run(contents, [TESTS], shrink=True)
    assert words in " ".join(explain_error(outcome, contents)[1:])
