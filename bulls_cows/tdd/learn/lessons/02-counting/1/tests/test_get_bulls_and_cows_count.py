from mygame.get_bulls_and_cows_count import get_bulls_count


def test_no_digit_in_place_is_no_bulls():
    assert get_bulls_count("1234", "5678") == 0
