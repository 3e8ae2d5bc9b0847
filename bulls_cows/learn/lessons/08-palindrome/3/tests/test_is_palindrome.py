from mygame.is_palindrome import is_palindrome


def test_case_is_ignored():
    assert is_palindrome("Kayak")
