import pytest

from bulls_cows.play.assignment.play import play
from tests.fakes import ScriptedPrompt


def said_in_reply_to(*answers):
    """Play rounds whose codes are 029 and 458."""
    said = []
    play(ScriptedPrompt(*answers), said.append, iter(["029", "458"]))
    return said


def test_a_miss_gets_two_lines_that_are_always_plural():
    after_the_welcome = said_in_reply_to("092", "quit")[2:]
    assert after_the_welcome[:2] == ["1 bulls", "2 cows"]


def test_quit_reveals_the_code():
    assert said_in_reply_to("quit")[-2:] == ["Number to guess: 029", ""]


def test_yes_plays_again_with_the_next_code():
    assert "3 bulls - 458 is Correct!" in said_in_reply_to("29", "YES", "458", "n")


@pytest.mark.parametrize("answer", ["n", "", "quit"])
def test_anything_else_ends_with_an_empty_line(answer):
    assert said_in_reply_to("29", answer)[-3:] == ["3 bulls - 029 is Correct!", "", ""]
