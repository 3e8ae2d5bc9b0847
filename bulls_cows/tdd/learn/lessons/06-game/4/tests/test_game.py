from fakes import ScriptedPrompt
from mygame.game import Game


def test_a_wrong_guess_is_scored():
    said = []
    prompt = ScriptedPrompt("Jane", "1234", "4271")
    Game(prompt, said.append, secret_number="4271").play()
    assert "Looking good! You have found 1 bull and 2 cows." in said
