from hypothesis import given
from hypothesis import strategies as st
from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count
from mygame.normalize_guess import normalize_guess


@given(st.permutations("0123456789"))
def test_a_code_against_itself_is_four_bulls(digits):
    code = "".join(digits[:4])
    assert get_bulls_count(code, code) == 4


@given(st.permutations("0123456789"))
def test_a_code_against_itself_backwards_is_four_cows(digits):
    code = "".join(digits[:4])
    assert get_cows_count(code, code[::-1]) == 4


@given(st.text("0123456789", min_size=1))
def test_a_minus_sign_is_not_a_separator(digits):
    assert normalize_guess("-" + digits) == "-" + digits
