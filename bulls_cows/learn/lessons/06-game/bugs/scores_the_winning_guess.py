"""The winning guess gets congratulations, and no score.
This game says one thing too many. A test with "in" cannot see that.
Win with the first guess, and compare the whole list of what was said.
"""

from mygame.game import Game as Correct


class Game(Correct):
    def get_guess(self) -> str:
        guess = super().get_guess()
        if guess == self.secret_number:
            self.answer(guess)
        return guess
