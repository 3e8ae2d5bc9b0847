import pytest
from mygame.is_secret_number_valid import is_secret_number_valid


@pytest.mark.parametrize("guess", ["12a4", "-123", "1e23"])
def test_anything_but_digits_is_a_number_error(guess):
    assert is_secret_number_valid(guess) == ["number"]
