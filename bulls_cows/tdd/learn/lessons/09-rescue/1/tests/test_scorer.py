import pytest
from mygame.scorer import get_score


@pytest.mark.parametrize(
    ("guess", "score"),
    [
        ("5678", "nothing"),
        ("1567", "1 bull"),
        ("2156", "2 cows"),
        ("1243", "2 bulls and 2 cows"),
        (" 1234 ", "You win!"),
    ],
)
def test_the_scores_are_as_they_were(guess, score):
    assert get_score("1234", guess) == score


def test_a_secret_may_have_any_length():
    assert get_score("123", "123") == "You win!"


@pytest.mark.parametrize("guess", ["123", "12345"])
def test_a_guess_of_another_length_is_an_error(guess):
    with pytest.raises(ValueError, match="as long as"):
        get_score("1234", guess)
