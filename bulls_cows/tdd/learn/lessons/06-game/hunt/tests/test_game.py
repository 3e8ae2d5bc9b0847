from fakes import ScriptedPrompt
from mygame.game import Game


def test_the_winning_guess_gets_no_score():
    said = []
    Game(ScriptedPrompt("Jane", "4271"), said.append, secret_number="4271").play()
    assert said == ["Congratulations Jane!"]
