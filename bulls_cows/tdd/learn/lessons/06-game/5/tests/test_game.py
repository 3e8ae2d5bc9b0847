from fakes import ScriptedPrompt
from mygame.game import Game


def test_attempts_are_counted():
    game = Game(ScriptedPrompt("Jane", "1234", "4271"), print, secret_number="4271")
    game.play()
    assert game.attempts == 2
