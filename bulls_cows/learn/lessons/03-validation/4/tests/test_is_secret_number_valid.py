from mygame.is_secret_number_valid import is_secret_number_valid


def test_a_repeated_digit_is_a_unique_error():
    assert is_secret_number_valid("1123") == ["unique"]
