import pytest

from bulls_cows.tdd.search.inside.habits import Habits
from bulls_cows.tdd.search.inside.shrinking import list_shortcuts, list_simpler
from bulls_cows.tdd.search.inside.versions import Trace
from tests.tdd.search.steps import V0, V1, V2, as_script, call, given, show

NO_HABITS = Habits([], {}, code_sorts=False)


def learn(*values):
    return Habits([as_script(*(call("f", x=value) for value in values))], {}, code_sorts=False)


def list_values(value, habits=NO_HABITS):
    """Return what is tried in the place of the only argument of a call."""
    scripts = list_simpler(as_script(call("f", x=value)), habits)
    return [script[0].parts[0] for script in scripts if script and script[0].parts]


def list_shown(*steps):
    return list(map(show, list_simpler(as_script(*steps), NO_HABITS)))


def test_each_step_is_dropped_the_last_first_and_with_those_that_need_it():
    assert list_shown(call("Cart"), call("top", V0), call("name", V1), call("tax")) == [
        "Cart(); v0.top(); v1.name()",
        "Cart(); v0.top(); tax()",
        "tax()",
        "tax()",
    ]


def test_an_object_that_is_dropped_is_taken_out_of_its_list():
    shown = list_shown(call("Tea"), call("Jam"), given(items=[V0, V1]), call("total", items=V2))

    assert "Tea(); [v0]; total(v2)" in shown


def test_a_list_goes_with_the_argument_that_it_was_made_for():
    assert "f(1)" in list_shown(given(tags=["a"]), call("f", n=1, tags=V0))


@pytest.mark.parametrize(
    ("names", "first"),
    [("abcde", ["abcd"]), ("abcdef", ["af"]), ("abcdefghij", ["afghij", "abcdej"])],
)
def test_a_long_script_first_loses_four_steps_at_a_time_but_not_its_ends(names, first):
    scripts = list_simpler(as_script(*map(call, names)), NO_HABITS)
    assert ["".join(step.name for step in script) for script in scripts][: len(first)] == first


@pytest.mark.parametrize(
    ("value", "smaller"),
    [
        (987, [87, 97, 98, 0, 1]),
        (-7, [7, 0, -1]),
        (25.5, [25.0, 2.0]),
        ("abcd", ["ab", "cd", "bcd", "abc", "unknown"]),
        ("1,-20", ["1", "-20"]),
        (["ab", None], [[None], ["ab"], ["b", None]]),
        ((None, "ab"), [(None, "b")]),
        ({"a": None}, [{}]),
    ],
)
def test_a_value_is_made_smaller_in_its_own_type(value, smaller):
    tried = list_values(value)

    assert [each for each in smaller if each not in tried] == []
    assert set(map(type, tried)) == {type(value)}


@pytest.mark.parametrize("value", [None, "unknown"])
def test_what_is_as_plain_as_can_be_is_left(value):
    assert list_values(value) == []


def test_a_number_of_the_tests_own_is_left_and_another_is_replaced_by_theirs():
    assert list_values(4000, learn(4000, 20)) == []
    assert {4000, 20} <= set(list_values(77, learn(4000, 20)))


def test_an_object_is_not_replaced_by_a_value_of_the_tests():
    assert list_values(V1, learn(1)) == []


def test_one_argument_of_one_step_changes_at_a_time():
    assert list_shown(call("f"), call("g", a=None, b="x"))[-1] == 'f(); g(None, "")'


def test_a_shortcut_hands_on_an_earlier_object_only_if_it_is_of_the_same_kind():
    class Rover: ...

    class Turned(Rover): ...

    class Plateau: ...

    steps = call("Plateau"), call("Rover", on_=V0), call("turn", V1), call("go", V2)
    trace = Trace(as_script(*steps), kinds={0: Plateau, 1: Rover, 2: Turned})

    assert list(map(show, list_shortcuts(trace))) == ["Plateau(); Rover(v0); v1.go()"]
