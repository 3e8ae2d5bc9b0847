import pytest
from mygame.is_secret_number_valid import is_secret_number_valid


@pytest.mark.parametrize("guess", ["123", "12345"])
def test_the_wrong_length_is_a_size_error(guess):
    assert is_secret_number_valid(guess) == ["size"]
