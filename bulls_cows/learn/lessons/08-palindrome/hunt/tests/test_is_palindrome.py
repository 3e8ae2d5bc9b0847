import pytest
from mygame.is_palindrome import is_palindrome


@pytest.mark.parametrize("text", ["test", "abca", "123"])
def test_a_near_miss_is_not_a_palindrome(text):
    assert not is_palindrome(text)
