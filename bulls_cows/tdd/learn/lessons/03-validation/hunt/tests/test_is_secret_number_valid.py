from mygame.is_secret_number_valid import is_secret_number_valid


def test_a_guess_may_start_with_zero():
    assert is_secret_number_valid("0123") == []


def test_a_repeat_counts_wherever_it_stands():
    assert is_secret_number_valid("1231") == ["unique"]


def test_two_errors_are_both_reported():
    assert is_secret_number_valid("12x") == ["number", "size"]
