"""The answer gives the bulls as bulls, and the cows as cows.
This game hands them to the formatter the wrong way round.
Guess "1234" against "4271", and check the whole answer.
"""

from mygame.game import Game as Correct
from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count
from mygame.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response


class Game(Correct):
    def answer(self, guess: str) -> None:
        counts = [count(self.secret_number, guess) for count in (get_cows_count, get_bulls_count)]
        self.output(get_formatted_bulls_and_cows_response(*counts))
