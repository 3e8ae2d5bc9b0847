import pytest

from bulls_cows.tdd.search.inside.habits import UNFIT, Habits, get_traits
from tests.tdd.search.steps import V0, as_script, call


def learn(*values, code_sorts=False):
    """Return the habits of tests that call f with each of these."""
    return Habits([as_script(call("f", x=value)) for value in values], {}, code_sorts=code_sorts)


def test_a_value_like_those_of_the_tests_is_preferred_to_an_unlike_one():
    habits = learn(5)
    like, unlike = (habits.get_penalty(as_script(call("f", x=value))) for value in (6, -1))
    assert like < unlike


@pytest.mark.parametrize(
    ("value", "sorts"),
    [
        (1, {"number"}),
        (0, {"number", "zero"}),
        (-0.5, {"number", "minus"}),
        (None, {"NoneType"}),
        ("", {"str", "empty"}),
        ("a", {"str", "letter"}),
        ("A", {"str", "capital"}),
        ("1", {"str", "digit"}),
        (" ", {"str", "space"}),
        ("!", {"str", "sign"}),
        ([], {"list", "empty"}),
        ([1, 2], {"list", "holds number", "number"}),
        ([1, 1], {"list", "holds number", "number", "repeats"}),
        ((2, 1), {"tuple", "holds number", "number", "unsorted"}),
        ([1, None], {"list", "holds number", "number", "holds NoneType", "NoneType", "unsorted"}),
        ({2: 1, 1: 2}, {"dict", "holds number", "tuple", "number", "unsorted"}),
        ([(), ()], {"list", "holds tuple", "tuple", "empty", "repeats"}),
        ([[1], [1, 2]], {"list", "holds list", "holds number", "number", "ragged"}),
        ({10, 9}, {"set", "holds number", "number"}),
    ],
)
def test_a_value_is_known_by_the_sorts_of_thing_in_it(value, sorts):
    assert get_traits([value]) == sorts


def test_the_values_of_the_tests_are_kept_by_parameter_without_variables():
    habits = Habits([as_script(call("f", V0, x=1, y=[V0]), call("g", x="a"))], {}, code_sorts=False)
    assert habits.values == {"x": {"1": 1, '"a"': "a"}, "y": {}}


@pytest.mark.parametrize(("value", "kept"), [([2, 1], [1, 2]), ((2, 1), (1, 2))])
def test_a_list_is_sorted_to_keep_the_habit(value, kept):
    assert learn([1, 2, 3, 4]).keep("x", value) == kept


@pytest.mark.parametrize("value", [[2, None], "ba", {2: 1, 1: 2}])
def test_what_is_no_list_that_can_be_sorted_stays_as_it_is(value):
    assert learn([1, 2, 3, 4]).keep("x", value) == value


@pytest.mark.parametrize(
    "own",
    [
        [[1, 2, 3]],
        [[1, 2, 3], [4]],
        [[1, 2, 3], []],
        [[1, 1, 2, 2]],
        [[1, 2, 3, 4], [2, 1]],
        ["abcd"],
    ],
)
def test_lists_that_may_be_in_order_by_chance_are_no_habit(own):
    assert learn(*own).keep("x", [2, 1]) == [2, 1]


def test_order_is_no_habit_if_the_code_sorts_for_itself():
    assert learn([1, 2, 3, 4], code_sorts=True).keep("x", [2, 1]) == [2, 1]


@pytest.mark.parametrize("value", [True, None, "5", [5]])
def test_a_value_of_another_kind_than_the_tests_give_is_unfit(value):
    assert learn(5).get_penalty(as_script(call("f", x=value))) >= UNFIT
