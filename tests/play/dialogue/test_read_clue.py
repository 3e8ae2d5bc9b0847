import pytest

from bulls_cows.play.dialogue.read_clue import read_clue


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("1 number is correct and well placed", (1, 0)),
        ("1 digit is right and in its place", (1, 0)),
        ("1 correct digit in the correct position", (1, 0)),
        ("1 digit is right but in the wrong place", (0, 1)),
        ("1 number is correct, but it isn't in the right spot", (0, 1)),
        ("2 numbers are correct but wrongly placed", (0, 2)),
        ("2 digits are right, but both are in the wrong place", (0, 2)),
        ("1 correct digit, in an incorrect position", (0, 1)),
        ("nothing is correct", (0, 0)),
        ("0 matches", (0, 0)),
        ("all digits are wrong", (0, 0)),
        ("2 are correct: 1 is well placed and the other is misplaced", (1, 1)),
        ("2 are correct, but only 1 is in the right place", (1, 1)),
        ("well placed: 1, misplaced: 2", (1, 2)),
    ],
)
def test_a_sentence_is_read_as_a_score(text, score):
    assert read_clue(text, 3) == [score]


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("1 number is correct", [(1, 0), (0, 1)]),
        ("2 correct, 1 misplaced", [(1, 1), (2, 1)]),
        ("nothing is well placed", [(0, 0), (0, 1), (0, 2), (0, 3)]),
        ("all are in the wrong place", [(0, 0), (0, 1), (0, 2), (0, 3)]),
    ],
)
def test_a_sentence_that_leaves_something_open_has_every_reading(text, scores):
    assert read_clue(text, 3) == scores


@pytest.mark.parametrize(
    "text",
    [
        *("", "1 number is too high", "1 number is wrong", "at least 1 is well placed"),
        *("1 is correct and 2 are well placed", "1 misplaced, 1 misplaced", "9 are correct"),
    ],
)
def test_a_sentence_that_is_not_wholly_understood_has_no_reading(text):
    assert read_clue(text, 3) == []
