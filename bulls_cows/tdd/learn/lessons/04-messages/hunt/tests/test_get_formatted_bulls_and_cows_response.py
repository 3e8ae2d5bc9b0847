from mygame.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response


def test_one_bull_is_singular_beside_several_cows():
    response = get_formatted_bulls_and_cows_response(1, 2)
    assert response == "Looking good! You have found 1 bull and 2 cows."
