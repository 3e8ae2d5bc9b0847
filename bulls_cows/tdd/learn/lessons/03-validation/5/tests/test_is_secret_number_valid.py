import pytest
from mygame.is_secret_number_valid import is_secret_number_valid


@pytest.mark.parametrize("guess", ["", "    "])
def test_a_blank_guess_is_only_a_required_error(guess):
    assert is_secret_number_valid(guess) == ["required"]
