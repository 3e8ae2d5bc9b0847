import sys

import pytest

from bulls_cows.tdd.learn.judging.expect import expect, expect_no_memory, tell_turns


def refuse(text):
    raise ValueError("Too long.")


def test_a_wrong_answer_shows_the_input_as_it_was():
    with pytest.raises(AssertionError) as raised:
        expect(list.pop, [1, 2], gives=1)
    assert str(raised.value) == "pop([1, 2])\n  should give 1\n  and it gave 2"


def test_an_exception_is_told_the_input():
    with pytest.raises(ValueError, match=r"int\('x'\) should give 1"):
        expect(int, "x", gives=1)


def test_an_exit_is_told_the_input():
    with pytest.raises(SystemExit, match=r"exit\(2\) should give 1"):
        expect(sys.exit, 2, gives=1)


def test_an_error_of_the_right_kind_and_words_is_accepted():
    assert expect(refuse, "12345", raises=ValueError("Too long.")) is None


@pytest.mark.parametrize("wanted", [ValueError("Too short."), TypeError("Too long.")])
def test_another_error_is_shown_beside_the_one_that_was_wanted(wanted):
    with pytest.raises(ValueError, match="Too long") as raised:
        expect(refuse, "1", raises=wanted)
    assert raised.value.__notes__ == [f"refuse('1')\n  should raise {wanted!r}"]


def test_an_answer_in_place_of_an_error_is_shown():
    with pytest.raises(AssertionError) as raised:
        expect(len, "1", raises=ValueError("No."))
    assert str(raised.value) == "len('1')\n  should raise ValueError('No.')\n  and it gave 1"


@pytest.mark.parametrize("wanted", [ValueError, Exception, ValueError()])
def test_an_error_that_is_given_without_words_may_have_any(wanted):
    assert expect(refuse, "12345", raises=wanted) is None


def test_a_kind_of_error_is_shown_by_its_name():
    with pytest.raises(AssertionError) as raised:
        expect(len, "1", raises=ValueError)
    assert str(raised.value) == "len('1')\n  should raise ValueError\n  and it gave 1"


def test_none_is_a_value_like_any_other():
    with pytest.raises(AssertionError, match="should give None"):
        expect(len, "1", gives=None)


@pytest.mark.parametrize(
    "wanted", [{}, {"gives": 1, "raises": ValueError}, {"raises": "ValueError"}, {"raises": int}]
)
def test_it_takes_either_a_value_or_an_error(wanted):
    with pytest.raises(TypeError, match="gives=VALUE or raises=ERROR"):
        expect(len, "1", **wanted)


def test_a_function_that_remembers_is_shown_both_of_its_answers():
    kept = []

    def keep(digit):
        kept.append(digit)
        return kept

    with pytest.raises(AssertionError) as raised:
        expect_no_memory(keep, (7,))
    assert str(raised.value) == "keep(7)\n  first gave [7]\n  and on a later call gave [7, 7]"


def test_raising_the_same_error_each_time_is_not_remembering():
    assert expect_no_memory(refuse, ("1",)) is None


def test_making_a_new_object_each_time_is_not_remembering():
    made = []

    def make():
        made.append(object())
        return made[-1]

    assert expect_no_memory(make, ()) is None


def test_a_short_dialogue_is_told_whole():
    assert tell_turns(["12", "quit"]) == "the player typed ['12', 'quit']"


def test_of_a_long_dialogue_only_the_last_turns_are_told():
    assert tell_turns(list("abcdef")) == "in turns 3 to 6 the player typed ['c', 'd', 'e', 'f']"
