from fakes import ScriptedPrompt
from mygame.game import Game


def test_a_new_game_asks_for_the_name():
    game = Game(ScriptedPrompt("Jane"), print)
    assert game.name == "Jane"
