from hypothesis import given
from hypothesis import strategies as st
from mygame.normalize_guess import normalize_guess


@given(st.text(" \t\n"))
def test_white_space_around_a_guess_is_dropped(padding):
    assert normalize_guess(padding + "1234" + padding) == "1234"
