from mygame.is_palindrome import is_palindrome


def test_other_text_is_not():
    assert not is_palindrome("evil")
