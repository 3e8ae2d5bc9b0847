import pytest
from mygame.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response


@pytest.mark.parametrize(("cows", "words"), [(1, "1 cow"), (3, "3 cows")])
def test_cows_alone_are_getting_there(cows, words):
    response = get_formatted_bulls_and_cows_response(0, cows)
    assert response == f"Getting there! You got {words}."
