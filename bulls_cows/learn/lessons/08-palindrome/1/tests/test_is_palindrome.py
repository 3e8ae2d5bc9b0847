from mygame.is_palindrome import is_palindrome


def test_text_that_reads_the_same_backwards_is_a_palindrome():
    assert is_palindrome("kayak")
