import pytest

from bulls_cows.tdd.search.inside.habits import BROKEN_HABIT, Habits, get_sorts
from tests.tdd.search.steps import V0, as_script, call


def learn(*values, code_sorts=False):
    """Return the habits of tests that call f with each of these."""
    return Habits([as_script(call("f", x=value)) for value in values], code_sorts=code_sorts)


def get_oddity(habits, value):
    """A script is as odd as its oddest step, and a hundredth of all. This is that of the step."""
    return round(habits.get_oddity(as_script(call("f", x=value))) / 1.01, 6)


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
        ({10, 9}, {"set", "holds number", "number"}),
    ],
)
def test_a_value_is_known_by_the_sorts_of_thing_in_it(value, sorts):
    assert get_sorts([value]) == sorts


def test_the_values_of_the_tests_are_kept_by_parameter_without_variables():
    habits = Habits([as_script(call("f", V0, x=1, y=[V0]), call("g", x="a"))], code_sorts=False)
    assert habits.values == {"x": {"1": 1, '"a"': "a"}, "y": {}}


@pytest.mark.parametrize(
    ("own", "value", "oddity"),
    [
        (5, 5, 0),
        (5, 6, 0.01),
        (5, 0, 1.01),
        (5, -1, 3.01),
        (5, None, 4.01),
        (-5, -1, 0.01),
        ("a", "", 1.01),
        ("a", "A", 1.01),
        ("a", "a b", 1.01),
        ("a", "a1", 2.01),
        ("a", "a!", 2.01),
        ("1", "a", 2.01),
        ("a", "A1!", 5.01),
        ([1, 2], [1, 1], 0.51),
        ([1, 2], [2, 1], 0.51),
    ],
)
def test_a_value_is_the_odder_the_more_is_in_it_that_the_tests_never_use(own, value, oddity):
    assert get_oddity(learn(own), value) == oddity


def test_a_parameter_that_no_test_fills_is_judged_by_all_the_others():
    script = as_script(call("f", other=-2))
    assert learn(-5).get_oddity(script) == learn(-5).get_oddity(as_script(call("f", x=-2)))


def test_a_call_that_no_test_makes_is_a_little_odd():
    assert learn(5).get_oddity(as_script(call("g", x=5))) == pytest.approx(0.202)


def test_a_script_is_as_odd_as_its_oddest_step_and_a_little_for_each():
    script = as_script(call("f", x=0), call("f", x=-1))
    assert learn(5).get_oddity(script) == pytest.approx(3.01 + 4.02 / 100)


def test_an_empty_script_is_not_odd():
    assert learn(5).get_oddity(()) == 0


@pytest.mark.parametrize(
    ("own", "value", "oddity"),
    [
        (["12", "34", "56"], "789", 2.01),
        (["12", "34", "56"], "78", 0.01),
        (["12", "34", "56"], None, 4.01),
        (["12", "34"], "789", 0.01),
        (["12", "34", "5"], "789", 0.01),
        ([12, 34, 56], "7", 6.01),
    ],
)
def test_a_length_that_three_values_share_is_a_habit(own, value, oddity):
    assert get_oddity(learn(*own), value) == oddity


@pytest.mark.parametrize("own", [[[1, 2, 3, 4]], [(1, 2), (3, 4, 5), ()]])
def test_sorted_lists_are_a_habit_that_must_not_be_broken(own):
    assert get_oddity(learn(*own), [2, 1]) == BROKEN_HABIT == 100


def test_a_sorted_list_keeps_to_that_habit():
    assert get_oddity(learn([1, 2, 3, 4]), [5, 6]) == 0.01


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
