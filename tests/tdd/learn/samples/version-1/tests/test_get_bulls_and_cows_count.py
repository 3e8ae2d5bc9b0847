from mygame.get_bulls_and_cows_count import get_bulls_count


def test_two_bulls():
    assert get_bulls_count("9876", "9812") == 2
