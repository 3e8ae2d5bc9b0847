"""Wire the helpers to a prompt: ask, normalize, validate, score, format, answer."""

from collections.abc import Callable, Mapping

from bulls_cows.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response
from bulls_cows.get_formatted_errors_message import get_formatted_errors_message
from bulls_cows.get_secret_number import get_secret_number
from bulls_cows.is_secret_number_valid import is_secret_number_valid
from bulls_cows.normalize_guess import normalize_guess
from bulls_cows.pluralize import pluralize
from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.round import Round
from bulls_cows.rules import Rules


class Game:
    """One round of Bulls and Cows. Names that start with _ are internal to this package."""

    def __init__(
        self,
        prompt: Callable[[str], str] | None = None,
        output: Callable[[str], object] | None = None,
        *,
        rules: Rules = Rules(),
        name: str | None = None,
        secret_number: str | None = None,
        max_guesses: int | None = None,
        _round: Round | None = None,  # One that may already have turns.
        _commands: Mapping[str, Callable[[Round], object]] | None = None,
        _after_turn: Callable[[Round], object] = lambda round_: None,
    ) -> None:
        secret = get_secret_number(rules) if secret_number is None else secret_number
        self._round = _round or Round(secret, rules, max_guesses)
        self._commands = _commands or {}
        self._after_turn = _after_turn
        # The lambdas look up input and print on each call, so a test can patch them later.
        self.prompt = (lambda question: input(question)) if prompt is None else prompt
        self._output = (lambda message: print(message)) if output is None else output
        typed_name = self.prompt("Name? ") if name is None else name
        self.name = remove_control_codes(typed_name) or "Stranger"
        self.errors: list[str] = []

    def play(self) -> None:
        """Ask for guesses until the round is won, lost or given up."""
        while self.is_game_on:
            self._take_turn()

    def _take_turn(self) -> None:
        """Ask until the player makes a guess that counts, or quits."""
        attempts_before = self.attempts
        while self.is_game_on and self.attempts == attempts_before:
            typed = normalize_guess(self.prompt("Take a guess "))
            if typed.lower() == "quit":
                self._round.given_up = True
                self._after_turn(self._round)
                self._output(f"The secret number was {self.secret_number}.")
            elif typed.lower() in self._commands:
                self._commands[typed.lower()](self._round)
            else:
                self._answer(typed)

    def _answer(self, guess: str) -> None:
        self.errors = is_secret_number_valid(guess, self._round.rules)
        if self.errors:
            self._output(get_formatted_errors_message(self.errors, self._round.rules))
        elif guess in self._round.scores:
            self._output(get_formatted_bulls_and_cows_response(*self._round.scores[guess]))
            self._output(f"You tried {guess} before, so it costs no attempt.")
        else:
            self._score(guess)

    def _score(self, guess: str) -> None:
        bulls, cows = self._round.add_guess(guess)
        self._after_turn(self._round)
        if self.won:
            self._output(f"Congratulations {self.name}!")
            self._output(f"You found it in {pluralize(self.attempts, 'attempt')}.")
            return
        self._output(get_formatted_bulls_and_cows_response(bulls, cows))
        if not self.is_game_on:
            self._output(f"Out of guesses. The secret number was {self.secret_number}.")

    @property
    def secret_number(self) -> str:
        return self._round.secret

    @property
    def attempts(self) -> int:
        return self._round.attempts

    @property
    def won(self) -> bool:
        return self._round.won

    @property
    def is_game_on(self) -> bool:
        return not self._round.is_over
