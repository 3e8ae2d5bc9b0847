import pytest

from bulls_cows import Rules
from bulls_cows.play.dialogue.read_score import AnswerError
from bulls_cows.play.dialogue.read_turn import read_turn


@pytest.mark.parametrize(
    "text",
    [
        *("1st guess: 1234 (1 Bull, 2 Cows)", "1 2 3 4 => 1 2", "- 1-2-3-4: 1 bull, 2 cows"),
        *("2) [1, 2, 3, 4] -> (1, 2)", "* **1234** — 1A2B", "1234,1,2", "12 34: 1,2"),
        *("Attempt #12: I guessed 1234 and got 1 bull and 2 cows.", "1 234=1,2", "1 2 3 4 1 2"),
    ],
)
def test_a_turn_is_a_guess_and_then_its_score(text):
    assert read_turn(text, Rules()) == ("1234", (1, 2))


@pytest.mark.parametrize(("text", "score"), [("1234 -2", (0, 2)), ("1234 ....", (0, 0))])
def test_the_signs_of_a_score_are_not_taken_for_punctuation(text, score):
    assert read_turn(text, Rules()).score == score


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1234", "1234=1,2"),
        ("1234 2B", "2 bulls, or 2 cows"),
        ("1234 is a good try", "bulls and then the cows"),
        ("1122=1,0", "unique. If your game allows it, add --repeats."),
        ("12345 1A0B", "add --length 5."),
        ("1 2 3 4 5 => 1 0", "add --length 5."),
        ("1 682: 1 0", "add --length 3."),
        ("RGBY 1 2", "Number the colours"),
        ("A B C D: 1 black", "Number the colours"),
        ("red blue green pink=1,2", "Number the colours"),
        ("🔴🟢🔵🟡 1A2B", "Number the colours"),
    ],
)
def test_a_wrong_turn_names_its_cause(text, cause):
    with pytest.raises(AnswerError, match=cause):
        read_turn(text, Rules())


@pytest.mark.parametrize("text", ["Can you crack the code?", "Then 1234 1 2 maybe", "cows: 0"])
def test_other_words_are_not_taken_for_colours_or_letters(text):
    with pytest.raises(AnswerError) as refusal:
        read_turn(text, Rules())
    assert "colours" not in str(refusal.value)


def test_the_example_keeps_to_the_rules():
    with pytest.raises(AnswerError, match="such as 45=1,0"):
        read_turn("what now", Rules(length=2, digits="456"))
