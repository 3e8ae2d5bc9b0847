import ast
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from bulls_cows.tdd.search.inside.values import LARGEST, Pool, ValueMutator, convert, list_constants

POOL = Pool([50], ["gold"])


def make_values(*pools):
    return ValueMutator(Random(0), pools, lambda other: f"not {other}")


def list_variations(value, pool=POOL, times=200):
    varier = make_values(pool)
    return [varier.vary(value) for _ in range(times)]


def find_missing(wanted, variations):
    return [value for value in wanted if value not in variations]


def test_a_pool_takes_numbers_texts_and_the_numbers_in_texts():
    pool = Pool().add([3, 2.5, "day 7 of 30", True, None, b"a"])
    assert pool == Pool([3, 2.5, 7, 30], ["day 7 of 30"])


def test_a_pool_takes_nothing_huge():
    assert Pool().add([10**7, -(10**7), "a" * 200]) == Pool()


def test_a_pool_takes_what_is_just_below_huge():
    assert Pool().add([10**7 - 1, "a" * 199]) == Pool([10**7 - 1], ["a" * 199])


def test_a_long_row_of_digits_gives_numbers_of_six():
    assert Pool().add(["1234567890"]).numbers == [123456, 7890]


def test_to_add_to_a_pool_makes_a_new_one():
    pool = Pool([1], ["a"])
    assert (pool.add([2, "b"]), pool) == (Pool([1, 2], ["a", "b"]), Pool([1], ["a"]))


def test_the_constants_of_code_leave_out_docstrings_errors_and_the_main_block():
    code = "'Doc.'\nif a > 18: raise Refusal('No.')\nif __name__ == '__main__': f('gold')"
    assert list(list_constants(ast.parse(code))) == [18, "gold"]


def test_a_drawn_number_is_one_of_any_pool_or_its_neighbour():
    varier = make_values(Pool([50]), Pool(), Pool([7]))
    assert {varier.draw_number() for _ in range(60)} == {6, 7, 8, 49, 50, 51}


def test_with_empty_pools_there_is_still_something_to_draw():
    varier = make_values(Pool())
    assert {(varier.draw_number(), varier.draw_text()) for _ in range(30)} == {
        (0, "a"),
        (1, "a"),
        (2, "a"),
    }


@pytest.mark.parametrize(
    "value",
    [
        *(3, 2.5, Decimal("1.50"), Fraction(1, 3), True, "ab 12", "", b"ab"),
        *(date(2020, 1, 1), datetime(2020, 1, 1), time(9), timedelta(1)),
        *([1, 2], [], (1, 2), {1, 2}, frozenset({1}), {"a": 1}, {}),
    ],
)
def test_a_value_keeps_its_type(value):
    assert set(map(type, list_variations(value, times=20))) == {type(value)}


@pytest.mark.parametrize(
    ("value", "wanted"),
    [
        (300, [301, 299, 49, 50, 51, 350, 100, 2500, 3000, 150, 0, 1, -1, -300]),
        (300.0, [50.5, 300.01]),
        ("tin", ["gold", "", "nit", "tintin", "tin gold", "tingold", "goldtin", "ti", "in"]),
        (b"tin", [b"gold", b"nit"]),
        (date(2020, 1, 10), [date(2020, 1, 9), date(2020, 1, 11), date(2020, 2, 29)]),
        (timedelta(0), [timedelta(1), timedelta(hours=1), timedelta(minutes=1), timedelta(0, 1)]),
        (time(9), [time(2), time(2, 30), time(2, 59)]),
    ],
)
def test_a_value_becomes_what_a_tester_would_try(value, wanted):
    assert find_missing(wanted, list_variations(value)) == []


def test_a_text_gains_loses_or_changes_one_character_in_the_middle():
    wanted = ["ab-cd", "a-cd", "acd", "ab", "cd"]
    assert find_missing(wanted, list_variations("abcd", Pool([2], ["-"]), times=400)) == []


def test_one_character_is_changed_in_all_its_places():
    assert "a-b-c" in list_variations("a;b;c", Pool([2], ["-"]), times=400)


def test_a_text_is_tried_in_other_cases_and_with_spaces():
    assert find_missing(["TIN", "tin", "Tin", " tIn "], list_variations("tIn", times=400)) == []


@pytest.mark.parametrize(("text", "wanted"), [("a:7;", "a:50;"), ("(tin, can)", "(tin, gold)")])
def test_one_number_or_else_one_word_of_a_text_is_changed(text, wanted):
    assert wanted in list_variations(text)


@pytest.mark.parametrize("value", ["ab", [True, False]])
def test_a_length_becomes_one_of_the_codes_numbers(value):
    assert 20 in map(len, list_variations(value, Pool([20])))


@pytest.mark.parametrize(("value", "longest"), [("ab", 300), ([True], 40)])
def test_a_length_has_a_limit(value, longest):
    assert max(map(len, list_variations(value, Pool([5000])))) == longest


def test_a_list_gets_other_items_more_fewer_and_another_order():
    wanted = [["not 1j", 2j], [1j, 2j, "not 2j"], ["not 1j", "not 2j"], [1j, 1j, 2j], [2j, 2j]]
    wanted += [[], [1j], [2j], [2j, 1j], [1j, "not 2j", 2j]]
    assert find_missing(wanted, list_variations([1j, 2j])) == []


def test_one_item_in_the_middle_of_a_list_is_dropped_or_becomes_another():
    assert find_missing([[1j, 3j], [1j, 1j, 3j]], list_variations([1j, 2j, 3j])) == []


def test_a_pair_changes_one_of_its_parts_and_stays_a_pair():
    assert set(list_variations((True, False), times=40)) == {(False, False), (True, True)}


def test_a_longer_tuple_mostly_keeps_its_length():
    lengths = [len(one) for one in list_variations((True, True, True))]
    assert 160 < lengths.count(3) < 200


def test_a_truth_is_turned_round():
    assert (make_values().vary(True), make_values().vary(False)) == (False, True)


def test_any_other_value_is_left_to_the_caller():
    assert make_values().vary(1j) == "not 1j"


@pytest.mark.parametrize(
    ("number", "like", "converted"),
    [
        (2.6, 1, 3),
        (1 / 3, 1.0, 0.333333),
        (2, 1.0, 2.0),
        (2.5, Decimal(1), Decimal("2.5")),
        (20.0, Decimal(1), Decimal(20)),
        (1 / 3, Decimal(1), Decimal("0.333333")),
        (1 / 12, Fraction(1), Fraction(1, 12)),
        (1 / 13, Fraction(1), Fraction(1, 12)),
        (1e30, 1, LARGEST),
        (-1e30, 1, -LARGEST),
        (1e30, -(10**9), 10**10),
    ],
)
def test_a_number_is_given_the_type_of_another_and_kept_within_bounds(number, like, converted):
    assert repr(convert(number, like)) == repr(converted)


@pytest.mark.parametrize("value", [[], {}])
def test_a_value_that_does_not_show_its_kind_stays(value):
    assert all(variation == value for variation in list_variations(value))


def test_a_pool_takes_the_choices_of_a_pattern():
    assert {"kb", "mb"} <= set(Pool().add(["(kb|mb)"]).texts)
