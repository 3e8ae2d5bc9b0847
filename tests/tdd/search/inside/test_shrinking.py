import pytest

from bulls_cows.tdd.search.inside.habits import Habits
from bulls_cows.tdd.search.inside.shrinking import list_simpler
from tests.tdd.search.steps import V0, V1, as_script, call, show

NO_HABITS = Habits([], {}, code_sorts=False)


def list_values(value, habits=NO_HABITS):
    """Return what is tried in the place of the only argument of a call."""
    scripts = list_simpler(as_script(call("f", x=value)), habits)
    return [script[0].parts[0] for script in scripts if script]


def test_each_step_is_dropped_the_last_first_and_with_those_that_need_it():
    script = as_script(call("Cart"), call("top", V0), call("name", V1), call("tax"))
    assert list(map(show, list_simpler(script, NO_HABITS))) == [
        "Cart(); v0.top(); v1.name()",
        "Cart(); v0.top(); tax()",
        "Cart(); tax()",
        "tax()",
    ]


@pytest.mark.parametrize(
    ("names", "first"),
    [("abcde", ["abcd"]), ("abcdef", ["af"]), ("abcdefghij", ["afghij", "abcdej"])],
)
def test_a_long_script_first_loses_four_steps_at_a_time_but_not_its_ends(names, first):
    scripts = list_simpler(as_script(*map(call, names)), NO_HABITS)
    assert ["".join(step.name for step in one) for one in scripts][: len(first)] == first


@pytest.mark.parametrize(
    ("value", "smaller"),
    [
        (990, [990, 1, 2, 99, 990]),
        (-7, [7, 1, 2, -1, -7]),
        (25.5, [25.5, 1.0, 2.0, 2.0, 25.0]),
        ("abc", ["bc", "ac", "ab"]),
        ("abcd", ["ab", "cd", "bcd", "acd", "abd", "abc"]),
        ([True, None], [[None], [True]]),
        (["ab", None], [[None], ["ab"], ["b", None], ["a", None]]),
        ((None, "ab"), [(None, "b"), (None, "a")]),
        ({"a": None}, [{}, {"": None}]),
        (None, []),
    ],
)
def test_a_value_is_made_smaller_in_its_own_type(value, smaller):
    assert repr(list_values(value)) == repr(smaller)


def test_only_the_first_twelve_items_are_dropped_one_at_a_time():
    assert [len(text) for text in list_values("a" * 20)] == [10, 10, *[19] * 12]


def test_the_three_shortest_of_the_tests_own_values_are_tried():
    own = as_script(*(call("f", x=value) for value in (4000, 1, 300, 20)))
    assert list_values(None, Habits([own], {}, code_sorts=False)) == [1, 20, 300]


def test_an_object_is_not_replaced_by_a_value_of_the_tests():
    assert list_values(V1, Habits([as_script(call("f", x=1))], {}, code_sorts=False)) == []


def test_one_argument_of_one_step_changes_at_a_time():
    script = as_script(call("f"), call("g", a=None, b="x"))
    assert show(list(list_simpler(script, NO_HABITS))[-1]) == 'f(); g(None, "")'
