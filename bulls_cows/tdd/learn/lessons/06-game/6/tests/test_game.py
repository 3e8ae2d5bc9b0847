from fakes import ScriptedPrompt
from mygame.game import Game


def test_an_invalid_guess_is_refused_and_costs_no_attempt():
    said = []
    prompt = ScriptedPrompt("Jane", "1123", "4271")
    game = Game(prompt, said.append, secret_number="4271")
    game.play()
    assert "All digits must be unique." in said
    assert game.attempts == 1
