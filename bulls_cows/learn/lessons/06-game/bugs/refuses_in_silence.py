"""The player is told why a guess was refused.
This game just asks again.
Play "1123" and then the secret, and check what the game said.
"""

from mygame.game import Game as Correct
from mygame.is_secret_number_valid import is_secret_number_valid


class Game(Correct):
    def get_guess(self) -> str:
        while is_secret_number_valid(guess := self.prompt("Take a guess ")):
            pass
        return guess
