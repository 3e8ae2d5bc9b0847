import pytest

from bulls_cows.play.dialogue.commands import Command, QuitError, leave
from bulls_cows.play.dialogue.questions import ask, ask_to_play_again
from tests.fakes import FakeScreen, ScriptedPrompt


def test_an_answer_comes_back_as_typed():
    assert ask(ScriptedPrompt("Mary Jo"), "Name? ", []).text == "Mary Jo"


def test_quit_leaves_from_any_question():
    with pytest.raises(QuitError):
        ask(ScriptedPrompt(" QUIT "), "Name? ", [Command("quit", "", leave)])


def test_a_command_is_run_and_the_question_asked_again():
    screen = FakeScreen("Help", "Jane")
    commands = [Command("help", "", lambda: screen.say("Here is help."))]

    line = ask(screen.prompt, "Name? ", commands)

    assert line.text == "Jane"
    assert screen.said == ["Here is help."]


@pytest.mark.parametrize(("answer", "again"), [("YES", True), ("n", False), ("", False)])
def test_only_yes_plays_again(answer, again):
    assert ask_to_play_again(FakeScreen(answer), []) == again
