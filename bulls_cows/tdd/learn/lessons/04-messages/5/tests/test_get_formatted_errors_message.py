import pytest
from mygame.get_formatted_errors_message import get_formatted_errors_message


@pytest.mark.parametrize(
    ("error", "sentence"),
    [
        ("required", "Please enter a guess."),
        ("number", "Please enter a valid number."),
        ("size", "Must have 4 digits."),
        ("unique", "All digits must be unique."),
    ],
)
def test_each_error_has_a_sentence(error, sentence):
    assert get_formatted_errors_message([error]) == sentence
