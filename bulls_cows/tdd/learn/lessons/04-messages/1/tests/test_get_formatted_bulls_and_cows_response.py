from mygame.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response


def test_nothing_right_gets_an_apology():
    response = get_formatted_bulls_and_cows_response(0, 0)
    assert response == "Sorry, this was not a good guess I feel."
