from mygame.get_bulls_and_cows_count import get_cows_count


def test_every_misplaced_digit_is_a_cow():
    assert get_cows_count("1234", "2156") == 2
