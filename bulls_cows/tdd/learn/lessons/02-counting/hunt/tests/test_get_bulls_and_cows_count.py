from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count


def test_the_secret_itself_is_four_bulls_and_no_cows():
    assert get_bulls_count("1234", "1234") == 4
    assert get_cows_count("1234", "1234") == 0


def test_the_secret_backwards_is_four_cows_and_no_bulls():
    assert get_bulls_count("1234", "4321") == 0
    assert get_cows_count("1234", "4321") == 4
