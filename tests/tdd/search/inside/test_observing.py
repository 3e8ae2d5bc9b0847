import logging
from collections import Counter, deque, namedtuple
from decimal import Decimal
from fractions import Fraction
from http import HTTPStatus
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from bulls_cows.tdd.running.inside.outlines import get_attributes, outline
from bulls_cows.tdd.search.inside.naming import Namer
from bulls_cows.tdd.search.inside.observing import NEVER_SHOWN, Observer, get_key, take_items

Point = namedtuple("Point", "x y")


class Box:
    def __init__(self, **attributes):
        vars(self).update(attributes)


class Slotted:
    __slots__ = ("size", "unset")

    def __init__(self, size):
        self.size = size


class OneSlotMore(Slotted):
    __slots__ = "colour"


class Tags(set):
    pass


class Row(list):
    pass


class _Hidden:
    pass


def observe(value, words=(), variables=()):
    """Return the facts about x by their expressions. `variables` are v0, v1 and so on."""
    observer = Observer(Namer({}), set(words))
    observer.variables = {id(one): number for number, one in enumerate(variables)}
    return dict(observer.observe("x", value))


def describe(value, **how):
    return {expression: fact.source for expression, fact in observe(value, **how).items()}


def nest(depth, value):
    return [nest(depth - 1, value)] if depth else value


@pytest.mark.parametrize(
    ("value", "source"),
    [
        ("a", '"a"'),
        ({"a": [1, (2.5,)]}, '{"a": [1, (2.5,)]}'),
        (HTTPStatus.OK, "HTTPStatus.OK"),
        (Decimal, "Decimal"),
        (nest(4, 1), "[[[[1]]]]"),
    ],
)
def test_a_value_that_can_be_written_is_one_fact(value, source):
    assert describe(value) == {"x": source}


def test_an_object_is_told_by_its_attributes_and_its_class():
    assert describe(Box(size=3)) == {"x": "not None", "x.size": "3", "type(x)": "Box"}


@pytest.mark.parametrize("value", [object(), _Hidden(), len])
def test_an_object_with_nothing_to_show_is_just_something(value):
    assert describe(value) == {"x": "not None"}


@pytest.mark.parametrize(
    ("value", "parts"),
    [
        ([5, len], {"len(x)": "2", "x[0]": "5", "x[1]": "not None"}),
        ((len,), {"len(x)": "1", "x[0]": "not None"}),
        ({"a": 5, len: 6}, {"len(x)": "2", 'x["a"]': "5"}),
        ({len}, {"len(x)": "1"}),
        (nest(5, 1), {"len(x)": "1", "x[0]": "[[[[1]]]]"}),
    ],
)
def test_a_container_that_cannot_be_written_is_told_by_its_length_and_items(value, parts):
    assert describe(value) == {"x": "not None", **parts}


def test_only_the_first_twelve_items_are_looked_at():
    assert list(describe([len] * 20))[-1] == "x[11]"


def test_objects_are_looked_into_four_deep():
    box = Box()
    box.next = box
    assert max(expression.count(".next") for expression in describe(box)) == 4


@pytest.mark.parametrize(
    ("value", "expression", "source"),
    [
        (Counter("aa"), "dict(x)", '{"a": 2}'),
        (deque([1]), "list(x)", "[1]"),
        (Point(1, 2), "list(x)", "[1, 2]"),
        (Tags([1]), "list(x)", "[1]"),
        (Row([1]), "list(x)", "[1]"),
    ],
)
def test_an_object_that_is_also_a_container_is_told_by_its_content(value, expression, source):
    fact = observe(value)[expression]
    assert (fact.source, fact.penalty) == (source, 0)


def test_a_users_mock_is_told_by_the_calls_that_it_got():
    mailer = Mock()
    mailer.send(1)
    assert describe(mailer) == {"x": "not None", "str(x.mock_calls)": '"[call.send(1)]"'}


def test_an_object_that_only_looks_like_a_mock_is_told_by_its_attributes():
    assert describe(Box(mock_calls=1))["x.mock_calls"] == "1"


def test_an_object_within_another_goes_by_its_variable():
    item = Box(price=3)
    assert describe(Box(top=item), variables=[item])["x.top"] == "v0"


def test_an_object_is_not_told_by_its_own_variable():
    item = Box(price=3)
    assert describe(item, variables=[item])["x.price"] == "3"


@pytest.mark.parametrize(
    ("text", "penalty"),
    [("a" * 1498, 0), ("a" * 1499, NEVER_SHOWN), ("<Box at 0x7f>", NEVER_SHOWN)],
    ids=["long", "too long", "an address"],
)
def test_a_very_long_value_or_one_with_an_address_is_never_shown(text, penalty):
    assert observe(text)["x"].penalty == penalty


@pytest.mark.parametrize(("truth", "number"), [(True, 1), (False, 0)])
def test_a_truth_is_told_from_a_number_since_a_test_says_is(truth, number):
    assert observe(truth)["x"].key != observe(number)["x"].key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (1, 1.0),
        ([True], [1]),
        (Decimal("1.50"), Fraction(3, 2)),
        (0.1 + 0.2, 0.3),
        (0.1234561, 0.1234562),
        (2.9999999, 3),
        ({"a": 1, "b": 2}, {"b": 2, "a": 1}),
        ({1}, frozenset({1})),
        (float("inf"), float("inf")),
    ],
)
def test_values_that_a_test_would_take_as_equal_have_one_key(one, other):
    assert get_key(one) == get_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (1, "1"),
        (0.123456, 0.123457),
        (2.99999, 3),
        (10**20, 10**20 + 1),
        (Decimal("2.9999999"), 3),
        (Decimal("0.1234561"), Decimal("0.1234562")),
        ([1, 2], [2, 1]),
        ((1, 2), (2, 1)),
        ([1], (1,)),
        ([1, 2], [12]),
    ],
)
def test_values_that_a_test_can_tell_apart_have_different_keys(one, other):
    assert get_key(one) != get_key(other)


@pytest.mark.parametrize(
    ("value", "key"),
    [(2.0, "2"), (0.1 + 0.2, "0.3"), (1234567.01, "1234567"), ((1, 2), "tuple(1, 2)")],
)
def test_a_key_is_a_value_in_its_plainest_form(value, key):
    assert observe(value)["x"].key == key


@pytest.mark.parametrize("value", [1, "a"])
def test_a_whole_number_or_a_text_is_its_own_outline(value):
    assert outline(value, {}) == value


def test_an_iterator_is_told_by_its_items():
    assert take_items("x", iter(range(99))) == ("list(x)", list(range(99)))


def test_an_iterator_that_may_not_end_is_told_by_its_first_twelve():
    assert take_items("x", count()) == ("list(islice(x, 12))", list(range(12)))


@pytest.mark.parametrize(
    ("value", "attributes"),
    [
        (Box(size=1, _secret=2), {"size": 1, "_secret": 2}),
        (Box(**{"__doc__": 1, "no name": 2}), {}),
        (Slotted(1), {"size": 1}),
        (SimpleNamespace(size=1), {"size": 1}),
        (logging.getLogger(), {}),
        (Mock(), {}),
        (5, {}),
    ],
)
def test_attributes_are_read_from_dicts_and_slots_but_not_from_pythons_own(value, attributes):
    assert get_attributes(value) == attributes


def test_the_slots_of_every_base_are_read():
    value = OneSlotMore(1)
    value.colour = "red"
    assert get_attributes(value) == {"size": 1, "colour": "red"}


def test_the_attributes_of_a_function_are_read():
    def counted():
        pass

    counted.calls = 2
    assert get_attributes(counted) == {"calls": 2}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (1, 2),
        (1, True),
        ([1], [2]),
        ([1], [True]),
        ([1], (1,)),
        ({"a": 1}, {"a": 2}),
        ({"a": 1}, {"b": 1}),
        (HTTPStatus.OK, HTTPStatus.CREATED),
        (Box, Slotted),
        (Box(size=1), Box(size=2)),
        (Box(size=1), Slotted(1)),
        (deque([1]), deque([2])),
        (nest(7, "a"), nest(7, "b")),
    ],
)
def test_the_outlines_differ_if_any_fact_does(one, other):
    assert outline(one, {}) != outline(other, {})


def test_the_outline_of_a_users_mock_shows_its_calls():
    mailer = Mock()
    before = outline(mailer, {})
    mailer.send(1)
    assert outline(mailer, {}) != before


def test_objects_that_are_alike_have_one_outline():
    assert outline(Box(price=float("nan")), {}) == outline(Box(price=float("nan")), {})


def test_an_outline_tells_one_object_twice_from_twins():
    seat, twin = Box(), Box()
    assert outline([seat, twin, seat], {}) != outline([seat, twin, twin], {})


def test_an_outline_ends_even_if_a_list_holds_itself():
    ring = []
    ring.append(ring)
    assert repr(outline(ring, {})).count("list") == 8
