import ast
from datetime import date, timedelta
from decimal import Decimal

import pytest

from bulls_cows.tdd.search.inside.comparisons import HOOK, Gauge, add_gauges

LINE = ("shop.py", 1)
FIRST = (LINE, 0, True)
LATEST = (LINE, 0, False)


def run_with_gauge(code, **names):
    """Return the gauge, and the names that the code has set."""
    gauge = Gauge()
    names[HOOK] = gauge.note
    exec(compile(add_gauges(ast.parse(code), "shop.py"), "shop.py", "exec"), names)
    return gauge, names


@pytest.mark.parametrize(
    ("a", "b", "gap"),
    [
        (3, 10, -7),
        (Decimal("2.5"), 1, 1.5),
        (date(2020, 1, 31), date(2020, 1, 1), 30),
        (timedelta(hours=36), timedelta(days=1), 0.5),
    ],
)
def test_the_gap_between_two_sides_is_measured_in_numbers_or_days(a, b, gap):
    gauge, _ = run_with_gauge("a == b", a=a, b=b)
    assert gauge.gaps == {FIRST: gap, LATEST: gap}


@pytest.mark.parametrize(
    ("a", "b"),
    [("1", 1), (1, "1"), ([1], [2]), (date(2020, 1, 1), None), (10**400, 1), (1, True)],
    ids=range(6),
)
def test_sides_that_cannot_be_measured_leave_no_trace(a, b):
    gauge, _ = run_with_gauge("a == b", a=a, b=b)
    assert (gauge.gaps, gauge.texts) == ({}, {})


def test_the_first_and_the_latest_gap_at_a_place_are_kept():
    gauge, _ = run_with_gauge("for a in (1, 2, 3):\n a < 10")
    assert gauge.gaps == {(("shop.py", 2), 1, True): -9, (("shop.py", 2), 1, False): -7}


def test_a_side_is_not_measured_against_that_of_the_time_before():
    gauge, _ = run_with_gauge("for a, b in [(None, 1), (2, None)]: a == b")
    assert gauge.gaps == {}


def test_each_link_of_a_chain_is_measured():
    gauge, _ = run_with_gauge("1 < 2 < 10")
    assert gauge.gaps == {FIRST: -1, LATEST: -8}


def test_texts_that_are_compared_are_kept():
    gauge, _ = run_with_gauge("a == 'gold'", a="tin")
    assert gauge.texts == {LINE: ("tin", "gold")}


@pytest.mark.parametrize("function", ["min", "max"])
def test_the_two_arguments_of_min_and_max_are_sides_too(function):
    gauge, _ = run_with_gauge(f"for a in (3, 5):\n {function}(a, 10)")
    assert list(gauge.gaps.values()) == [-7, -5]


@pytest.mark.parametrize(
    "code", ["min(*[1, 2], 3)", "min(3, *[1, 2])", "min(1, 2, 3)", "pow(1, 2)"]
)
def test_other_calls_are_not_measured(code):
    gauge, _ = run_with_gauge(code)
    assert gauge.gaps == {}


def test_the_code_gives_what_it_gave_without_gauges():
    _, names = run_with_gauge("x = 1 < 2 < 3, 2 < 1 < 1 / 0, 'a' in 'abc', max(4, 5)")
    assert names["x"] == (True, False, True, 5)
