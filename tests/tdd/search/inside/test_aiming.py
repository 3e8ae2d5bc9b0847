from datetime import date, timedelta
from decimal import Decimal

import pytest

from bulls_cows.tdd.search.inside.aiming import aim
from bulls_cows.tdd.search.inside.versions import Trace
from tests.tdd.search.steps import V0, as_script, call, show

LINE = ("shop.py", 2)
SITE = (LINE, 0, True)


def aim_at(script, get_gap):
    """The code has one comparison, whose sides are `get_gap(script)` apart."""

    def run(script):
        return Trace(script, gaps={SITE: get_gap(script)})

    return list(aim(run(script), [LINE], run))


def aim_value(value, get_gap):
    scripts = aim_at(as_script(call("f", x=value)), lambda script: get_gap(script[0].parts[0]))
    return [script[0].parts[0] for script in scripts]


def test_a_number_is_turned_to_the_tie_and_to_either_side_of_it():
    assert aim_value(3.0, lambda x: 2 * x - 100) == [50, 51, 49, 50.5, 49.5, 52, 48]


@pytest.mark.parametrize(
    ("value", "get_gap", "tie"),
    [
        (3, lambda x: 1000 - x, 1000),
        (0.0, lambda x: 3 * x - 1, 0.333333),
        (Decimal(3), lambda x: float(x) - 9.99, Decimal("9.99")),
        (date(2020, 1, 1), lambda x: (x - date(2020, 3, 1)).days, date(2020, 3, 1)),
        (timedelta(1), lambda x: x.days - 30, timedelta(30)),
        ("3", lambda x: int(x) - 255, "255"),
        ("100000000", lambda x: int(x) - 255, "255"),
        ("ab", lambda x: len(x) - 5, "abbbb"),
        ("abcd", lambda x: len(x) - 2, "ab"),
        ("abcd", lambda x: len(x) + 2, ""),
        ([1, 2], lambda x: len(x) - 4, [1, 2, 2, 2]),
        ((1, 2), lambda x: len(x) - 3, (1, 2, 2)),
        ([1, 2, 3], lambda x: x[1] - 50, [1, 50, 3]),
        ({"a": 2}, lambda x: sum(x.values()) - 50, {"a": 50}),
        (["a"], lambda x: len(x[0]) - 3, ["aaa"]),
    ],
)
def test_whatever_can_be_turned_up_or_down_is_turned_to_the_tie(value, get_gap, tie):
    assert aim_value(value, get_gap)[0] == tie


def test_a_long_row_of_digits_is_a_code_and_no_number():
    assert "255" not in aim_value("1000000000", lambda x: int(x or 0) - 255)


def test_a_length_grows_by_300_at_most():
    assert len(aim_value("a", lambda x: len(x) - 5000)[0]) == 301


@pytest.mark.parametrize(("wanted", "steps"), [(5, 5), (5000, 62)])
def test_a_step_is_repeated_until_a_count_ties_but_not_for_ever(wanted, steps):
    script = as_script(call("Game"), call("roll", V0))
    tie = aim_at(script, lambda script: len(script) - wanted)[0]
    assert [step.source for step in tie[1:]] == [f"v{n} = v0.roll()" for n in range(1, steps)]


def test_a_value_of_a_later_step_is_turned_in_its_place():
    script = as_script(call("start"), call("f", x=1), call("end"))
    assert show(aim_at(script, lambda script: script[1].parts[0] - 9)[0]) == "start(); f(9); end()"


def test_only_the_first_and_last_eight_dials_are_tried():
    script = as_script(*(call("f", x=0) for _ in range(20)))
    ties = aim_at(script, lambda script: sum(step.parts[0] for step in script) - 9)[::7]
    turned = [step.number for tie in ties for step in tie if step.parts[0]]
    assert turned == [*range(8), *range(12, 20)]


@pytest.mark.parametrize("value", [3, "", None])
def test_a_dial_that_does_not_move_the_comparison_gives_nothing(value):
    assert aim_value(value, lambda x: 7) == []


def test_nothing_is_run_for_a_comparison_on_another_line():
    runs = []
    trace = Trace(as_script(call("f", x=3)), gaps={SITE: 5})
    assert (list(aim(trace, [("shop.py", 7)], runs.append)), runs) == ([], [])


@pytest.mark.parametrize("turned", [None, Trace(())])
def test_a_turn_that_is_stopped_or_misses_the_comparison_gives_nothing(turned):
    trace = Trace(as_script(call("f", x=3)), gaps={SITE: 5})
    assert list(aim(trace, [LINE], lambda script: turned)) == []


@pytest.mark.parametrize("sides", [("TIN", "gold"), ("gold", "tin")])
def test_a_text_becomes_what_it_was_compared_with_even_if_it_was_tidied_first(sides):
    trace = Trace(as_script(call("f", a=" Tin", b="other", c=None)), texts={LINE: sides})
    scripts = list(map(show, aim(trace, [LINE], lambda script: None)))
    assert scripts == ['f("gold", "other", None)', 'f("Gold", "other", None)']


def test_texts_that_were_compared_on_another_line_are_not_aimed_at():
    trace = Trace(as_script(call("f", a="tin")), texts={("shop.py", 7): ("tin", "gold")})
    assert list(aim(trace, [LINE], lambda script: None)) == []
