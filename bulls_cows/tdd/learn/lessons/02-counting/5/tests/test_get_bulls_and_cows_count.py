from mygame.get_bulls_and_cows_count import get_cows_count


def test_a_bull_is_not_also_a_cow():
    assert get_cows_count("4271", "1234") == 2
