import pytest

from bulls_cows.tdd.running.outcome import (
    Error,
    Failure,
    Halt,
    Leftover,
    SourceLine,
    Stop,
    TestId,
)
from bulls_cows.tdd.verdicts.evidence import (
    find_loop,
    show_broken_rule,
    show_error,
    show_failure,
)
from tests.tdd.learn.learner import job

TEST = TestId("a.py", "test_b[1]")
SOURCE = b"""\
def f():
    while x:
        for y in z:
            g()
    h()
"""
FILES = {"a.py": SOURCE}


def test_a_failure_is_shown_at_the_innermost_line_that_the_learner_has():
    failure = Failure(
        TEST,
        Error.OTHER,
        text="KeyError: 'x'",
        lines=(SourceLine("a.py", 5), SourceLine("hidden.py", 7)),
        subtest="(n=2)",
        printed="a\nb\n",
    )

    shown = show_failure(failure, FILES)

    assert shown.split("\n") == [
        "a.py:5, in test_b[1] (n=2)",
        "    h()",
        "KeyError: 'x'",
        "It printed: a | b",
    ]


def test_a_long_error_is_cut_but_keeps_what_hypothesis_found():
    text = "line\n" * 50 + "Falsifying example: test_b(\n    n=5,\n    text=' ',\n)"
    shown = list(show_error(Failure(TEST, Error.ASSERTION, text)))
    assert shown[-2:] == ["...", "Hypothesis found: n=5, text=' '"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "comparison",
    [
        "ours == theirs",
        "[ours] == [theirs]",
        "(ours,) == (theirs,)",
        "{1: ours} == {1: theirs}",
        "ours in [theirs]",
    ],
)
def test_two_long_texts_never_look_the_same(runner, comparison):
    tests = f"""
        ours = "Sorry, but this is not a good guess I feel."
        theirs = "Sorry, but this was not a good guess I feel."
        def test_a():
            assert {comparison}
    """
    [failure] = runner.run(job(tests)).failures.values()

    shown = "\n".join(show_error(failure))

    assert "this is not" in shown
    assert "this was not" in shown


def halt_seen_at(line_numbers):
    lines = tuple(SourceLine("a.py", number) for number in line_numbers)
    return Halt(Stop.DEADLINE, TEST, lines)


@pytest.mark.parametrize("line_numbers", [(4, 4), (3, 2)])
def test_the_loop_is_the_while_around_all_that_was_seen(line_numbers):
    halt = halt_seen_at(line_numbers)
    assert find_loop(halt, FILES) == SourceLine("a.py", 2)


def test_a_loop_is_not_blamed_if_a_line_outside_it_was_seen():
    halt = halt_seen_at(line_numbers=(4, 5))
    assert find_loop(halt, FILES) is None


def test_the_tests_own_line_comes_before_the_line_that_raised():
    files = {"t.py": b"def test_a():\n    f(458)", "a.py": SOURCE}
    lines = (SourceLine("t.py", 2), SourceLine("a.py", 5))
    failure = Failure(TestId("t.py", "test_a"), Error.OTHER, "KeyError", lines)

    shown = show_failure(failure, files)

    assert shown == "t.py:2, in test_a\n    f(458)\na.py:5\n    h()\nKeyError"


def test_an_input_that_may_fail_only_after_earlier_calls_says_so():
    leftovers = (Leftover("a.py", "tries"),)
    failure = Failure(TestId(), Error.ASSERTION, "AssertionError: f(1)", leftovers=leftovers)
    assert show_broken_rule(failure, FILES).startswith("f(1)\nEarlier calls had changed tries")
