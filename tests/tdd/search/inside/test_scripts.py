from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction

import pytest

from bulls_cows.tdd.search.inside.scripts import (
    SCALARS,
    Name,
    ScriptStep,
    Variable,
    get_items,
    list_leaves,
    map_leaves,
    put_step,
    read_repr,
    renumber,
    split_up,
    substitute,
    write,
)
from tests.tdd.search.steps import V0, V1, as_script, call, show


@pytest.mark.parametrize(
    ("value", "source"),
    [
        (Variable(3), "v3"),
        (Name("Suit.RED"), "Suit.RED"),
        ({"a": V0, 2: None}, '{"a": v0, 2: None}'),
        ([V0, 1.5], "[v0, 1.5]"),
        ((), "()"),
        ((V0,), "(v0,)"),
        ((1, 2), "(1, 2)"),
        (set(), "set()"),
        ({8, 1}, "{1, 8}"),
        (frozenset({8, 1}), "frozenset({1, 8})"),
        (frozenset(), "frozenset(set())"),
        (float("-inf"), 'float("-inf")'),
        (date(2020, 1, 2), "date(2020, 1, 2)"),
        (datetime(2020, 1, 2), "datetime(2020, 1, 2, 0, 0)"),
        (time(9, 30), "time(9, 30)"),
        (timedelta(2), "timedelta(days=2)"),
        (Decimal("1.50"), 'Decimal("1.50")'),
        ("a\\", '"a\\\\"'),
        ("datetime.", '"datetime."'),
        ("it's", '"it\'s"'),
        ('a "b"', "'a \"b\"'"),
    ],
)
def test_a_value_is_written_as_a_person_would(value, source):
    assert write(value) == source


@pytest.mark.parametrize(
    ("form", "source"),
    [
        ("{}.add({})", "v4 = v0.add(2)"),
        ("{}.add(size={})", "v4 = v0.add(size=2)"),
        ("({} == {})", "v4 = (v0 == 2)"),
        ("{}.size = {}", "v0.size = 2"),
        ("deliver({}, {})", "v4 = deliver(v0, 2)"),
        ("del {}[{}]", "del v0[2]"),
    ],
)
def test_a_step_keeps_its_result_unless_it_is_a_statement(form, source):
    assert ScriptStep(4, form, (V0, 2)).source == source


@pytest.mark.parametrize(
    "value", [None, True, 1, 1.5, 1j, Decimal(1), Fraction(1), "a", b"a", range(2), time(9)]
)
def test_a_value_that_holds_no_others_is_a_scalar(value):
    assert type(value) in SCALARS


def test_a_step_has_no_name_unless_it_is_given_one():
    assert ScriptStep(0, "{}").name == ""


def test_a_step_uses_the_variables_at_any_depth_of_its_parts():
    assert call("add", V0, items=[{"a": V1}, 5]).uses == [0, 1]


def test_one_part_of_a_step_can_be_replaced():
    assert call("f", a=1, b=2, c=3).with_part(1, 9).parts == (1, 9, 3)


def test_the_leaves_of_a_value_are_what_its_containers_hold():
    assert list(list_leaves([1, ("ab", {2: frozenset({3})})])) == [1, "ab", 2, 3]


@pytest.mark.parametrize(
    ("container", "items"),
    [({8, 1}, [1, 8]), (frozenset({8, 1}), [1, 8]), ({1, "a"}, ["a", 1]), ({8: 1}, [(8, 1)])],
)
def test_items_come_in_a_fixed_order(container, items):
    assert get_items(container) == items


def test_to_change_the_leaves_keeps_the_containers():
    assert map_leaves([1, (2, {3: {4}})], str) == ["1", ("2", {"3": {"4"}})]


def test_steps_are_put_in_the_place_of_one():
    script = as_script(call("a"), call("b"), call("c"))
    assert show(put_step(script, 1, call("x"), call("y"))) == "a(); x(); y(); c()"


def test_renumbered_steps_still_use_the_same_results():
    script = (ScriptStep(7, "Cart()"), ScriptStep(3, "{}.add({})", (Variable(7), 7)))
    assert [step.source for step in renumber(script)] == ["v0 = Cart()", "v1 = v0.add(7)"]


def test_a_variable_without_its_step_is_not_renumbered_into_another():
    assert renumber((ScriptStep(7, "f({})", (V0,)),))[0].uses == [-1]


def test_a_script_splits_into_the_parts_that_share_no_variable():
    script = as_script(call("Cart"), call("Cart"), call("add", V0), call("tax"), call("pay", V1))
    parts = list(map(show, split_up(script)))
    assert parts == ["Cart(); v0.add()", "Cart(); v1.pay()", "tax()"]


def test_a_step_that_uses_two_parts_joins_them():
    script = as_script(call("Cart"), call("Item"), call("add", V0, item=V1))
    assert split_up(script) == [script]


@pytest.mark.parametrize(
    "value",
    [V0, Name("len"), Decimal("1.5"), Fraction(1, 3), timedelta(1), float("inf"), float("nan")],
)
def test_a_script_is_read_back_from_its_repr(value):
    text = repr(as_script(call("f", a=value)))
    assert repr(read_repr(text)) == text


def test_a_value_is_replaced_wherever_it_stands_but_not_one_of_another_type():
    script = as_script(call("put", key=1, value=True), call("get", keys=[1, 1.0, 2]))
    assert show(substitute(script, 1, 7)) == "put(7, True); get([7, 1.0, 2])"
