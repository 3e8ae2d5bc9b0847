"""The two kinds of player in a duel, which cannot tell them apart."""

from collections.abc import Callable, Iterator
from typing import Protocol

from bulls_cows.modes.instructions import get_help
from bulls_cows.modes.questions import ask
from bulls_cows.modes.screen import Screen
from bulls_cows.normalize_guess import normalize_guess
from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.round import get_secret_problem
from bulls_cows.rules import Rules, Turn


class Player(Protocol):
    name: str

    def pick_secret(self) -> str:
        """Return the number that the opponent must find."""

    def guess(self, question: str, turns: list[Turn]) -> str:
        """Answer the game's prompt, knowing only one's own turns."""

    def hear(self, message: str) -> None:
        """Take the game's reply."""


class Person:
    def __init__(
        self,
        screen: Screen,
        rules: Rules,
        stand_in: str,
        *,
        name: str | None = None,
        shares_keyboard: bool = False,
    ) -> None:
        """Without a name, one is asked before the first secret. The stand-in is for a blank one."""
        self._screen, self._rules, self._shares_keyboard = screen, rules, shares_keyboard
        self._commands = {"help": lambda: screen.say(get_help(rules, ["board"]))}
        self._is_named = name is not None
        self.name = remove_control_codes(name or "") or stand_in

    def pick_secret(self) -> str:
        if not self._is_named:
            typed = ask(self._screen.ask, self._address("Name? "), self._commands)
            self.name, self._is_named = remove_control_codes(typed) or self.name, True
        if self._shares_keyboard:
            prompt, question = self._screen.ask_unseen, "Your secret? (not shown) "
        else:
            prompt, question = self._screen.ask, "Your secret? "
        while True:
            secret = normalize_guess(ask(prompt, self._address(question), self._commands))
            if not (problem := get_secret_problem(secret, self._rules)):
                return secret
            self._screen.say(problem)

    def guess(self, question: str, turns: list[Turn]) -> str:
        return self._screen.ask(self._address(question))

    def hear(self, message: str) -> None:
        self._screen.say(message)

    def _address(self, question: str) -> str:
        return f"{self.name}: {question}" if self._shares_keyboard else question


class Computer:
    def __init__(
        self, screen: Screen, secrets: Iterator[str], think: Callable[[list[Turn]], str]
    ) -> None:
        self._screen, self._secrets, self._think = screen, secrets, think
        self.name = "Computer"

    def pick_secret(self) -> str:
        return next(self._secrets)

    def guess(self, question: str, turns: list[Turn]) -> str:
        guess = self._think(turns)
        self._screen.say(f"{self.name} guesses {guess}.")
        return guess

    def hear(self, message: str) -> None:
        """It has no use for words: its turns hold the scores."""
