from fakes import ScriptedPrompt
from mygame.game import Game


def test_a_blank_name_becomes_stranger():
    assert Game(ScriptedPrompt(""), print).name == "Stranger"
    assert Game(ScriptedPrompt("  "), print).name == "Stranger"
