import pytest

from bulls_cows.is_secret_number_valid import find_errors, is_secret_number_valid
from bulls_cows.rules import Rules
from tests.examples import NOT_NUMBERS


@pytest.mark.parametrize("guess", ["1234", "0123"])
def test_four_different_digits_have_no_errors(guess):
    assert find_errors(guess) == []


@pytest.mark.parametrize("guess", ["", "    "])
def test_a_blank_has_only_one_error(guess):
    assert find_errors(guess) == ["required"]


@pytest.mark.parametrize("guess", [*NOT_NUMBERS, "１２３４", " 123", "123\n"])
def test_only_0_to_9_make_a_number(guess):
    assert find_errors(guess) == ["number"]


@pytest.mark.parametrize("guess", ["123", "12345", "112", "11234"])
def test_the_wrong_length_is_reported_in_place_of_a_repeat(guess):
    assert find_errors(guess) == ["size"]


def test_a_digit_may_not_repeat():
    assert find_errors("1231") == ["unique"]


def test_a_digit_may_repeat_if_the_rules_say_so():
    assert find_errors("1111", Rules(repeats=True)) == []


@pytest.mark.parametrize("guess", ["1237", "0123"])
def test_a_digit_must_be_in_range(guess):
    assert find_errors(guess, Rules(digits="123456")) == ["range"]


def test_several_errors_come_in_a_fixed_order():
    rules = Rules(digits="123456")
    assert find_errors("9x", rules) == ["number", "size", "range"]
    assert find_errors("99x1", rules) == ["number", "unique", "range"]


def test_the_tutorials_name_gives_the_list_of_errors_too():
    assert is_secret_number_valid("12x") == ["number", "size"]
