"""The winning guess is an attempt too.
This game counts one too few.
Win with the first guess, and check game.attempts.
"""

from mygame.game import Game as Correct


class Game(Correct):
    def play(self) -> None:
        super().play()
        self.attempts -= 1
