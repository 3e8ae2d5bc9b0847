from mygame.scorer import get_score


def test_a_digit_that_is_a_bull_is_not_also_a_cow():
    assert get_score("1234", "1155") == "1 bull"
