from hypothesis import given
from hypothesis import strategies as st
from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count
from mygame.normalize_guess import normalize_guess


def test_spaces_around_a_guess_are_dropped():
    assert normalize_guess(" 1234 ") == "1234"


def test_a_space_between_digits_is_dropped():
    assert normalize_guess("12 34") == "1234"


def test_a_word_is_left_alone():
    assert normalize_guess("help") == "help"


# Write your properties below.
