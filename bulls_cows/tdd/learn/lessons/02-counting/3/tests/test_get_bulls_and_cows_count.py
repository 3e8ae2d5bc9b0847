from mygame.get_bulls_and_cows_count import get_cows_count


def test_a_digit_in_another_place_is_a_cow():
    assert get_cows_count("1234", "5167") == 1
