"""The two kinds of player in a duel, which cannot tell them apart."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from bulls_cows.play.dialogue.commands import Command, TypedLine, read_line
from bulls_cows.play.dialogue.questions import ask_for_code, ask_name
from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.round import get_secret_problem
from bulls_cows.rules import Rules, Turn
from bulls_cows.terminal.messages import Message, refusal
from bulls_cows.terminal.screen import Screen


class Player(Protocol):
    """What a duel needs of each side: to pick a secret, to guess, and to hear a score."""

    name: str

    def pick_secret(self, commands: Sequence[Command]) -> str:
        """Return the number that the opponent must find."""

    def guess(self, question: str, turns: list[Turn]) -> TypedLine:
        """Answer the game's prompt, knowing only one's own turns."""

    def hear(self, message: Message) -> None:
        """Take the game's reply."""


class Person:
    """A side in a duel that is played at the keyboard."""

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
        self._screen = screen
        self._rules = rules
        self._shares_keyboard = shares_keyboard
        self._is_named = name is not None
        self.name = remove_control_codes(name or "") or stand_in

    def pick_secret(self, commands: Sequence[Command]) -> str:
        early = ""
        if not self._is_named:
            question = self._address("Name? ")
            typed, early = ask_name(self._screen, question, commands, self._rules, "your secret")
            self.name = remove_control_codes(typed) or self.name
            self._is_named = True
        if self._shares_keyboard:  # Then the other player has seen it.
            early = ""
        while True:
            secret = early or self._ask_for_secret(commands)
            early = ""
            problem = get_secret_problem(secret, self._rules)
            if not problem:
                return secret
            self._screen.say(refusal(problem))

    def guess(self, question: str, turns: list[Turn]) -> TypedLine:
        return read_line(self._screen.prompt, self._address(question))

    def hear(self, message: Message) -> None:
        self._screen.say(message)

    def _ask_for_secret(self, commands: Sequence[Command]) -> str:
        if self._shares_keyboard:
            question = self._address("Your secret? (not shown) ")
            return ask_for_code(self._screen, question, commands, unseen=True)
        return ask_for_code(self._screen, "Your secret? ", commands)

    def _address(self, question: str) -> str:
        return f"{self.name}: {question}" if self._shares_keyboard else question


class Computer:
    """A side in a duel that the solver plays."""

    def __init__(
        self, screen: Screen, secrets: Iterator[str], think: Callable[[list[Turn]], str]
    ) -> None:
        self._screen = screen
        self._secrets = secrets
        self._think = think
        self.name = "Computer"

    def pick_secret(self, commands: Sequence[Command]) -> str:
        return next(self._secrets)

    def guess(self, question: str, turns: list[Turn]) -> TypedLine:
        guess = self._think(turns)
        self._screen.say(f"{self.name} guesses {guess}.")
        return TypedLine(guess, guess)

    def hear(self, message: Message) -> None:
        """It has no use for words: its turns hold the scores."""
