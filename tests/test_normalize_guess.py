import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows.normalize_guess import normalize_guess

SPELLINGS_OF_1234 = [
    *(" 1234 ", "\t1234", "1234\r", "\ufeff1234", "\xa01234", "12\u200b34", "\u200e 1234"),
    *("1 2 3 4", "12 34", "1,2,3,4", "1-2-3-4", "1, 2 - 3\t4", "1\u20112\u20103\xa04"),
    *("１２３４", "١٢٣٤", "१२३४", "１，２－３\u3000４", "１、２、３、４", "١،٢،٣،٤"),
]
NOT_NUMBERS = ["-123", "123-", "+123", "1e23", "1.23", "0x1F", "1_23", "¹²³⁴", "①②③④", "1X23"]


@pytest.mark.parametrize("typed", SPELLINGS_OF_1234)
def test_a_number_is_read_however_it_was_typed(typed):
    assert normalize_guess(typed) == "1234"


@pytest.mark.parametrize("typed", [*NOT_NUMBERS, "no idea"])
def test_anything_else_is_left_for_the_validator_to_refuse(typed):
    assert normalize_guess(typed) == typed


def test_white_space_alone_is_blank():
    assert normalize_guess("    ") == ""


@given(st.text())
def test_normalizing_twice_changes_nothing_more(text):
    once = normalize_guess(text)
    assert normalize_guess(once) == once
