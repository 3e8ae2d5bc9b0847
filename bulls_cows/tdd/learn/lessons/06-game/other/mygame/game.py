from collections.abc import Callable

from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count
from mygame.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response
from mygame.get_formatted_errors_message import get_formatted_errors_message
from mygame.get_secret_number import get_secret_number
from mygame.is_secret_number_valid import is_secret_number_valid


class Game:
    def __init__(self, prompt: Callable, output: Callable, secret_number: str = "") -> None:
        self.prompt, self.output = prompt, output
        typed = prompt("Name? ").strip()
        self.name = typed if typed else "Stranger"
        self.secret_number = secret_number if secret_number else get_secret_number()
        self.attempts = 0
        self.is_game_on = True

    def play(self) -> None:
        while self.is_game_on:
            for line in self.answer(self.prompt("Take a guess ")):
                self.output(line)

    def answer(self, guess: str) -> list[str]:
        errors = is_secret_number_valid(guess)
        return [get_formatted_errors_message(errors) if errors else self._score(guess)]

    def _score(self, guess: str) -> str:
        self.attempts += 1
        bulls, cows = (
            count(self.secret_number, guess) for count in (get_bulls_count, get_cows_count)
        )
        if bulls < 4:
            return get_formatted_bulls_and_cows_response(bulls, cows)
        self.is_game_on = False
        return f"Congratulations {self.name}!"
