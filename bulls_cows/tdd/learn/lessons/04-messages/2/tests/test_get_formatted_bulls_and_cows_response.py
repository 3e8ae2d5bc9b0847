import pytest
from mygame.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response


@pytest.mark.parametrize(("bulls", "words"), [(1, "1 bull"), (2, "2 bulls")])
def test_bulls_alone_are_not_bad(bulls, words):
    response = get_formatted_bulls_and_cows_response(bulls, 0)
    assert response == f"Not bad! You got {words}."
