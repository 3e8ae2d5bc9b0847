from hypothesis import given
from hypothesis import strategies as st
from mygame.normalize_guess import normalize_guess


@given(st.text("0123456789", min_size=1))
def test_plain_digits_are_left_alone(digits):
    assert normalize_guess(digits) == digits
