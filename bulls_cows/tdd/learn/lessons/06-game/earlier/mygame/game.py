from collections.abc import Callable

from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count
from mygame.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response
from mygame.get_formatted_errors_message import get_formatted_errors_message
from mygame.get_secret_number import get_secret_number
from mygame.is_secret_number_valid import is_secret_number_valid


class Game:
    def __init__(self, prompt: Callable, output: Callable, secret_number: str = "") -> None:
        self.prompt = prompt
        self.output = output
        self.secret_number = secret_number or get_secret_number()
        self.attempts = 0
        self.name = prompt("Name? ").strip() or "Stranger"
        self.is_game_on = True

    def play(self) -> None:
        while self.is_game_on:
            guess = self.prompt("Take a guess ")
            for line in self.answer(guess):
                self.output(line)

    def answer(self, guess: str) -> list[str]:
        errors = is_secret_number_valid(guess)
        if errors:
            return [get_formatted_errors_message(errors)]
        self.attempts += 1
        if guess == self.secret_number:
            self.is_game_on = False
            return [f"Congratulations {self.name}!"]
        bulls = get_bulls_count(self.secret_number, guess)
        cows = get_cows_count(self.secret_number, guess)
        return [get_formatted_bulls_and_cows_response(bulls, cows)]
