import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows.play.assignment.get_guess import get_guess
from tests.fakes import ScriptedPrompt


@pytest.mark.parametrize(("typed", "guess"), [("458", "458"), ("35", "035"), (" ３ 5", "035")])
def test_a_guess_is_tidied_and_padded_with_zeros(typed, guess):
    assert get_guess(ScriptedPrompt(typed), print) == guess


def test_quit_gives_no_guess():
    assert get_guess(ScriptedPrompt("Quit"), print) is None


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("558", "“Each digit must be different!”"),
        ("5", "“Each digit must be different!”"),
        ("1234", "“You can only enter 3 digits!”"),
        ("1123", "“You can only enter 3 digits!”"),
        ("  ", "“Please enter a guess!”"),
        ("-12", "“You can only enter digits!”"),
        ("hello", "“You can only enter digits!”"),
    ],
)
def test_a_bad_guess_gets_one_complaint_and_another_chance(typed, complaint):
    said = []
    assert get_guess(ScriptedPrompt(typed, "458"), said.append) == "458"
    assert said == [complaint]


@given(st.text())
def test_no_text_crashes_the_prompt(text):
    guess = get_guess(ScriptedPrompt(text, "458"), print)
    assert guess is None or len(set(guess)) == 3
