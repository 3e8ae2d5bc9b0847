import pytest
from mygame.assignment import play

GOODBYE = ["", "Thanks for playing! Goodbye."]


def get_said(codes, *answers):
    said = []
    unused = list(answers)
    play(lambda question: unused.pop(0), said.append, codes)
    return said


def test_quit_shows_the_code_and_ends_the_game():
    welcome = ["Welcome to “Bulls and Cows”", "Number to guess: ???"]
    assert get_said(["029"], "quit") == [*welcome, "Number to guess: 029", *GOODBYE]


def test_a_wrong_guess_is_scored():
    assert get_said(["458"], "485", "quit")[2:4] == ["1 bulls", "2 cows"]


def test_a_short_guess_is_padded_and_can_win():
    assert get_said(["029"], "29", "n")[2:] == ["3 bulls - 029 is Correct!", "", *GOODBYE]


@pytest.mark.parametrize(
    ("guess", "complaint"),
    [
        ("", "“You can only enter digits!”"),
        ("1x", "“You can only enter digits!”"),
        ("1123", "“You can only enter 3 digits!”"),
        ("5", "“Each digit must be different!”"),
    ],
)
def test_a_bad_guess_is_refused(guess, complaint):
    assert get_said(["458"], guess, "quit")[2] == complaint


@pytest.mark.parametrize("answer", ["y", "Yes"])
def test_playing_again_takes_the_next_code(answer):
    assert "Number to guess: 349" in get_said(["458", "349"], "458", answer, "quit")


def test_without_codes_any_digit_may_lead():
    reveals = [get_said([], "quit")[2] for _ in range(500)]
    assert {reveal[-3] for reveal in reveals} == set("0123456789")
