import pytest

from bulls_cows.tdd.classroom.ways import get_way
from bulls_cows.tdd.running.outcome import Error, Failure, SourceLine, TestId


def way_of(text, line=1):
    error = Error.ASSERTION if text.startswith(("assert", "Assert", "Failed")) else Error.OTHER
    return get_way(Failure(TestId(), error, text, (SourceLine("mygame/a.py", line),)))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("assert None == 4", "AssertionError: assert None == 'A'"),
        ("AssertionError: assert '4' == 4", "AssertionError: assert '10' == 10"),
        ("assert 5 == 4", "assert 11.0 == 10"),
        ("AssertionError: 5 != 4", "AssertionError: 8 != 7"),
        ("KeyError: 'tea'", "KeyError: 'jam'"),
        ("AssertionError: f(1)\n  and it gave []", "AssertionError: f(2)\n  and it gave []"),
    ],
)
def test_failures_that_one_slip_would_cause_are_of_one_way(one, other):
    assert way_of(one) == way_of(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("assert 5 == 4", "assert 15 == 10"),
        ("AssertionError: assert 'B' == 'A'", "AssertionError: assert 'F' == 'C'"),
        ("assert 5 == 4", "Failed: DID NOT RAISE ValueError"),
        ("KeyError: 1", "IndexError: 1"),
    ],
)
def test_other_failures_are_not(one, other):
    assert way_of(one) != way_of(other)


def test_the_same_error_from_another_line_is_another_way():
    assert way_of("KeyError: 1", line=1) != way_of("KeyError: 1", line=2)
