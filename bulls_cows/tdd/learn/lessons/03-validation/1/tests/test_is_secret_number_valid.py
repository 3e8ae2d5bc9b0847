from mygame.is_secret_number_valid import is_secret_number_valid


def test_a_good_guess_has_no_errors():
    assert is_secret_number_valid("1234") == []
