import pytest

from bulls_cows.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response


@pytest.mark.parametrize(
    ("bulls", "cows", "response"),
    [
        (0, 0, "Sorry, this was not a good guess I feel."),
        (1, 0, "Not bad! You got 1 bull."),
        (2, 0, "Not bad! You got 2 bulls."),
        (0, 1, "Getting there! You got 1 cow."),
        (0, 3, "Getting there! You got 3 cows."),
        (2, 1, "Looking good! You have found 2 bulls and 1 cow."),
        (1, 2, "Looking good! You have found 1 bull and 2 cows."),
    ],
)
def test_each_kind_of_score_has_its_sentence(bulls, cows, response):
    assert get_formatted_bulls_and_cows_response(bulls, cows) == response
