"""Bulls and Cows. Start reading at game.py.

Only classes are re-exported: a function here would hide the module of the same name.
"""

from bulls_cows.game import Game
from bulls_cows.rules import Rules, Score, Turn

__all__ = ["Game", "Rules", "Score", "Turn"]
