from hypothesis import given
from hypothesis import strategies as st
from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count
from mygame.normalize_guess import normalize_guess

codes = st.permutations("0123456789").map(lambda ds: "".join(ds[:4]))


@given(codes)
def test_a_code_against_itself_is_four_bulls(code):
    assert get_bulls_count(code, code) == 4


@given(codes)
def test_a_code_against_itself_backwards_is_four_cows(code):
    assert get_cows_count(code, code[::-1]) == 4


@given(codes)
def test_a_minus_sign_is_not_a_separator(code):
    assert normalize_guess("-" + code) == "-" + code
