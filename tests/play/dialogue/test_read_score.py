import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows import Rules
from bulls_cows.play.dialogue.read_score import AnswerError, read_score


def read(text, rules=Rules()):
    return read_score(text, "1234", rules)


@pytest.mark.parametrize(
    "text",
    [
        *("1 2", "1,2", "12", "1b2c", "1A2B", "1 bull 2 cows", "2 cows and 1 bull"),
        *(" 1, 2 ", "1-2", "1/2", "2c1b", "2B 1A", "１，２", "\ufeff١ ٢", "1 Bull, 2 Cows."),
        *("one bull and two cows", "1b, 2 cows", "bulls: 1, cows: 2", "B1 C2"),
        *("+1 -2", "1S 2B", "(1, 2)", "bcc", "1б 2к"),
        *("Bulls = 1, Cows = 2", "1 bull(s) and 2 cow(s)", "a bull and two cows"),
        *("1 black, 2 white", "three are correct, and one is in the right place"),
    ],
)
def test_there_are_many_ways_to_say_one_bull_and_two_cows(text):
    assert read(text) == (1, 2)


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("2 bulls", (2, 0)),
        ("2A", (2, 0)),
        ("2c", (0, 2)),
        ("no bulls, 1 cow", (0, 1)),
        ("none", (0, 0)),
        ("no bulls or cows", (0, 0)),
        ("0", (0, 0)),
        ("0B", (0, 0)),
        ("correct", (4, 0)),
    ],
)
def test_a_count_that_is_left_out_is_zero(text, score):
    assert read(text) == score


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("2B", "Is that 2 bulls, or 2 cows? Type 2,0 or 0,2."),
        ("one is correct", "Is that 1 bull, or 1 cow? Type 1,0 or 0,1."),
        ("2 right", "Is that 2 bulls, or 1 bull and 1 cow, or 2 cows? Type 2,0 or 1,1 or 0,2."),
    ],
)
def test_a_score_with_two_readings_is_asked_about(text, question):
    with pytest.raises(AnswerError) as refusal:
        read(text)
    assert str(refusal.value) == question


def test_a_reading_that_cannot_happen_is_not_offered():
    with pytest.raises(AnswerError, match="Type 4,0 or 2,2 or 1,3 or 0,4"):
        read("four are correct")


@pytest.mark.parametrize("text", ["3 1", "5 bulls", "2 3", "999 0"])
def test_a_score_that_cannot_happen_is_refused(text):
    with pytest.raises(AnswerError, match="No code can score"):
        read(text)


def test_what_can_happen_depends_on_the_rules():
    with pytest.raises(AnswerError, match="No code can score 0 bulls and 0 cows"):
        read("0 0", Rules(digits="123456"))


def test_an_option_that_allows_the_score_is_named():
    with pytest.raises(AnswerError, match="would fit with --leading-zero"):
        read_score("4,0", "0123", Rules())


@pytest.mark.parametrize(
    "text", ["", "2", "123", "-1 2", "1.2", "¹²", "1 2 3", "1b 2 bulls", "1a 1b 1c", "9" * 5000]
)
def test_anything_else_is_asked_again_with_an_example(text):
    with pytest.raises(AnswerError, match="such as"):
        read(text)


@given(st.text() | st.text("0123 abc,"))
def test_no_text_crashes(text):
    try:
        assert sum(read(text)) <= 4
    except AnswerError as error:
        assert str(error)  # noqa: PT017 - either outcome is right
