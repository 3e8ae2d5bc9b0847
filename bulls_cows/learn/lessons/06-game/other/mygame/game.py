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
        self._guesses: list[str] = []

    @property
    def attempts(self) -> int:
        return len(self._guesses)

    def play(self) -> None:
        while self.secret_number not in self._guesses:
            self.output(self._reply_to(self.prompt("Take a guess ")))

    def _reply_to(self, guess: str) -> str:
        if errors := is_secret_number_valid(guess):
            return get_formatted_errors_message(errors)
        self._guesses.append(guess)
        bulls, cows = (
            count(self.secret_number, guess) for count in (get_bulls_count, get_cows_count)
        )
        if bulls == 4:
            return f"Congratulations {self.name}!"
        return get_formatted_bulls_and_cows_response(bulls, cows)
