import pytest

from bulls_cows.get_formatted_errors_message import get_formatted_errors_message
from bulls_cows.rules import Rules


@pytest.mark.parametrize(
    ("error", "message"),
    [
        ("required", "Please enter a guess."),
        ("number", "Please enter a valid number."),
        ("size", "Must have 4 digits."),
        ("unique", "All digits must be unique."),
    ],
)
def test_each_error_has_its_sentence(error, message):
    assert get_formatted_errors_message([error]) == message


def test_the_sentences_follow_the_rules():
    rules = Rules(length=1, digits="123456")
    assert get_formatted_errors_message(["size"], rules) == "Must have 1 digit."
    assert get_formatted_errors_message(["range"], rules) == "Use only the digits 1 to 6."


def test_several_errors_are_joined_in_a_fixed_order():
    message = get_formatted_errors_message(["size", "number"])
    assert message == "Please enter a valid number. Must have 4 digits."


def test_no_errors_make_no_message():
    assert get_formatted_errors_message([]) == ""
