import pytest
from hypothesis import given

from bulls_cows import Rules
from bulls_cows.play.dialogue.commands import Command
from bulls_cows.play.dialogue.instructions import describe_rules, get_help, get_intro
from tests.strategies import any_rules


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(), "4 different digits from 0 to 9, not starting with 0"),
        (Rules(length=3, leading_zero=True), "3 different digits from 0 to 9"),
        (Rules(digits="123456", repeats=True), "4 digits from 1 to 6, repeats allowed"),
        (Rules(length=1), "1 digit from 1 to 9"),
    ],
)
def test_rules_are_put_into_words(rules, words):
    assert describe_rules(rules) == words


def test_the_intro_mentions_help():
    assert "help" in str(get_intro(Rules(), max_guesses=None))


def test_the_intro_mentions_a_limit():
    assert "You have 5 attempts." in str(get_intro(Rules(), max_guesses=5))


def test_help_lists_the_commands_on_offer():
    text = str(get_help(Rules(), [Command("board", "see it", print)]))
    assert text.endswith("  board   see it")


@given(any_rules())
def test_everything_fits_in_80_columns(rules):
    intro = get_intro(rules, max_guesses=100)
    help_ = get_help(rules, [Command("board", "see it", print)])

    for line in f"{intro}\n{help_}".splitlines():
        assert len(line) < 80
