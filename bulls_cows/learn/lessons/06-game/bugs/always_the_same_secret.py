"""Each game draws a secret of its own.
This game still has a fake secret in it.
Make 20 games without a secret, and count the different secrets.
"""

from collections.abc import Callable

from mygame.game import Game as Correct


class Game(Correct):
    def __init__(self, prompt: Callable, output: Callable, secret_number: str = "1234") -> None:
        super().__init__(prompt, output, secret_number)
