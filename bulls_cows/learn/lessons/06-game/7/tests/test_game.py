from fakes import ScriptedPrompt
from mygame.game import Game


def test_without_a_secret_the_game_draws_one():
    game = Game(ScriptedPrompt("Jane"), print)
    assert len(game.secret_number) == 4
