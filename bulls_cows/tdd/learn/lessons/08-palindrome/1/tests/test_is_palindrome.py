from mygame.is_palindrome import is_palindrome


def test_text_that_reads_the_same_backwards_is_a_palindrome():
    assert is_palindrome("kayak")


def test_a_near_miss_is_not():
    assert not is_palindrome("test")


def test_case_is_ignored():
    assert is_palindrome("Kayak")


def test_digits_count():
    assert not is_palindrome("123")


def test_spaces_and_punctuation_are_ignored():
    assert is_palindrome("Never odd, or even!")
