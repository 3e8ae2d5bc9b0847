"""An invalid guess costs no attempt.
This game counts it.
Play "1123" and then the secret, and check game.attempts.
"""

from mygame.game import Game as Correct
from mygame.get_formatted_errors_message import get_formatted_errors_message
from mygame.is_secret_number_valid import is_secret_number_valid


class Game(Correct):
    def get_guess(self) -> str:
        while errors := is_secret_number_valid(guess := self.prompt("Take a guess ")):
            self.attempts += 1
            self.output(get_formatted_errors_message(errors))
        return guess
