from mygame.is_palindrome import is_palindrome


def test_only_letters_and_digits_count():
    assert is_palindrome("Never odd, or even!")
