from itertools import permutations

from expect import expect, expect_no_memory
from mygame.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response
from mygame.get_formatted_errors_message import get_formatted_errors_message

SCORES = {
    (0, 0): "Sorry, this was not a good guess I feel.",
    (1, 0): "Not bad! You got 1 bull.",
    (2, 0): "Not bad! You got 2 bulls.",
    (3, 0): "Not bad! You got 3 bulls.",
    (0, 1): "Getting there! You got 1 cow.",
    (0, 2): "Getting there! You got 2 cows.",
    (0, 3): "Getting there! You got 3 cows.",
    (0, 4): "Getting there! You got 4 cows.",
    (1, 1): "Looking good! You have found 1 bull and 1 cow.",
    (1, 2): "Looking good! You have found 1 bull and 2 cows.",
    (1, 3): "Looking good! You have found 1 bull and 3 cows.",
    (2, 1): "Looking good! You have found 2 bulls and 1 cow.",
    (2, 2): "Looking good! You have found 2 bulls and 2 cows.",
}
ERRORS = {
    "required": "Please enter a guess.",
    "number": "Please enter a valid number.",
    "size": "Must have 4 digits.",
    "unique": "All digits must be unique.",
}


def test_no_memory():
    """The same input gives the same answer, whatever calls came before."""
    expect_no_memory(get_formatted_bulls_and_cows_response, *SCORES)
    expect_no_memory(get_formatted_errors_message, (["size"],), (["unique", "number"],))


def test_scores():
    """Every score has its sentence, to the letter."""
    for (bulls, cows), sentence in SCORES.items():
        expect(get_formatted_bulls_and_cows_response, bulls, cows, gives=sentence)


def test_one_error():
    """Each error has its sentence, to the letter."""
    for error, sentence in ERRORS.items():
        expect(get_formatted_errors_message, [error], gives=sentence)


def test_several_errors():
    """The sentences of all the errors are joined by a space, in a fixed order."""
    sentences = {error: get_formatted_errors_message([error]) for error in ERRORS}
    for count in range(2, 5):
        for errors in permutations(ERRORS, count):
            message = " ".join(str(sentences[error]) for error in ERRORS if error in errors)
            expect(get_formatted_errors_message, list(errors), gives=message)
    assert len(set(sentences.values())) == len(ERRORS), "Each error needs a sentence of its own."
