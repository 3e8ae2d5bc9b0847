from fakes import ScriptedPrompt
from mygame.game import Game


def test_a_blank_name_becomes_stranger():
    game = Game(ScriptedPrompt(""), print)
    assert game.name == "Stranger"
