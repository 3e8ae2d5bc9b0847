from hypothesis import given
from hypothesis import strategies as st
from mygame.normalize_guess import normalize_guess


@given(st.text("0123456789", min_size=1), st.sampled_from(" ,-"))
def test_separators_between_digits_are_dropped(digits, separator):
    assert normalize_guess(separator.join(digits)) == digits
