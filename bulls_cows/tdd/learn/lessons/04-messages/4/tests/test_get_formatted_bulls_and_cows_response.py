from mygame.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response


def test_both_are_looking_good():
    response = get_formatted_bulls_and_cows_response(2, 1)
    assert response == "Looking good! You have found 2 bulls and 1 cow."
