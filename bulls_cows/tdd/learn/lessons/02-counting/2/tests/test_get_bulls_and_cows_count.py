from mygame.get_bulls_and_cows_count import get_bulls_count


def test_a_digit_in_its_place_is_a_bull():
    assert get_bulls_count("1234", "1567") == 1
    assert get_bulls_count("1234", "5236") == 2
