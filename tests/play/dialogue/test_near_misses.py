import pytest

from bulls_cows.play.dialogue.commands import Command
from bulls_cows.play.dialogue.near_misses import offer_command

COMMANDS = [Command(name, f"see {name}", print) for name in ("hint", "review", "help", "quit")]


@pytest.mark.parametrize(
    ("typed", "offer"),
    [
        ("q", "quit?"),
        ("exit", "quit?"),
        ("give  up", "quit?"),
        ("?", "help?"),
        ("h", "hint or help?"),
        ("hnit", "hint?"),
        ("reveiw", "review? Type it to see review."),
    ],
)
def test_the_command_that_was_meant_is_offered(typed, offer):
    assert str(offer_command(typed, COMMANDS)).startswith(f"Did you mean {offer}")


@pytest.mark.parametrize("typed", ["", "12a4", "hint1", "banana"])
def test_anything_else_gets_no_offer(typed):
    assert offer_command(typed, COMMANDS) is None


def test_a_command_that_is_not_to_be_had_says_why():
    others = [command for command in COMMANDS if command.name != "hint"]
    offer = offer_command("hnit", others, absent={"hint": "Not here."})
    assert str(offer) == "Not here."


@pytest.mark.parametrize("typed", ["stats", "puzzle"])
def test_a_command_of_the_program_is_answered_with_how_to_run_it(typed):
    assert str(offer_command(typed, COMMANDS)).endswith(f"and run:\nbulls-cows {typed}")
