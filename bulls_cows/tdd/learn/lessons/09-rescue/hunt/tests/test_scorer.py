from mygame.scorer import get_score


def test_one_digit_of_the_secret_makes_only_one_cow():
    assert get_score("1234", "5511") == "1 cow"
