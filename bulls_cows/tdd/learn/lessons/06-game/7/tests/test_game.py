from fakes import ScriptedPrompt
from mygame.game import Game


def test_without_a_secret_each_game_draws_its_own():
    secrets = {Game(ScriptedPrompt("Jane"), print).secret_number for _ in range(20)}
    assert len(secrets) > 1
