from fakes import ScriptedPrompt
from mygame.game import Game


def test_the_winning_guess_gets_no_score():
    said = []
    Game(ScriptedPrompt("Jane", "4271"), said.append, secret_number="4271").play()
    assert said == ["Congratulations Jane!"]


def test_games_draw_different_secrets():
    secrets = {Game(ScriptedPrompt("Jane"), print).secret_number for _ in range(20)}
    assert len(secrets) > 1
