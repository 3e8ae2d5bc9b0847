from fakes import ScriptedPrompt
from mygame.game import Game


def test_the_right_guess_wins():
    said = []
    Game(ScriptedPrompt("Jane", "4271"), said.append, secret_number="4271").play()
    assert "Congratulations Jane!" in said
