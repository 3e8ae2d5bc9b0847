from mygame.is_secret_number_valid import is_secret_number_valid


def test_a_repeat_is_a_unique_error_once_the_length_is_right():
    assert is_secret_number_valid("1123") == ["unique"]
    assert is_secret_number_valid("11234") == ["size"]
