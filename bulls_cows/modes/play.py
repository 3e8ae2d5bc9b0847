"""The main game: the player guesses, round after round."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from bulls_cows.game import Game
from bulls_cows.modes.board import show_board
from bulls_cows.modes.instructions import get_help, get_intro
from bulls_cows.modes.questions import ask, ask_to_play_again
from bulls_cows.modes.screen import Screen, Table
from bulls_cows.pluralize import pluralize
from bulls_cows.round import Round
from bulls_cows.rules import Rules


class Session:
    """One player's sitting, under one set of rules."""

    def __init__(
        self,
        screen: Screen,
        rules: Rules,
        *,
        name: str | None,
        max_guesses: int | None = None,
        commands: Mapping[str, Callable[[Round], object]] | None = None,
        after_round: Callable[[Round], object] = lambda round_: None,
    ) -> None:
        self.screen = screen
        self.rules = rules
        self.name = name
        self.max_guesses = max_guesses
        self.finished: list[Round] = []
        self.commands: dict[str, Callable[[Round], object]] = {
            "board": partial(show_board, screen),
            "help": lambda round_: self._show_help(),
            **(commands or {}),
        }
        self.after_round = after_round

    def play_rounds(self, secrets: Iterator[str]) -> None:
        """Play until the player has had enough, and show the totals however that ends."""
        self.screen.say(get_intro(self.rules, self.max_guesses))
        try:
            while self._wants_more(self._play_round(next(secrets))):
                pass
        finally:
            self._show_totals()

    def _play_round(self, secret: str) -> Round:
        if self.name is None:
            self.name = ask(self.screen.ask, "Name? ", {"help": self._show_help})
        game = Game(
            self.screen.ask,
            self.screen.say,
            rules=self.rules,
            name=self.name,
            secret_number=secret,
            max_guesses=self.max_guesses,
            _commands=self.commands,
        )
        self.name = game.name
        game.play()
        self.finished.append(game._round)
        self.after_round(game._round)
        return game._round

    def _wants_more(self, round_: Round) -> bool:
        commands = {word: partial(command, round_) for word, command in self.commands.items()}
        return not round_.given_up and ask_to_play_again(self.screen, commands)

    def _show_help(self) -> None:
        self.screen.say(get_help(self.rules, self.commands))

    def _show_totals(self) -> None:
        if not self.finished:
            return
        rows = [
            (number, round_.secret, round_.attempts, get_result(round_))
            for number, round_ in enumerate(self.finished, 1)
        ]
        won = sum(round_.won for round_ in self.finished)
        attempts = sum(round_.attempts for round_ in self.finished)
        self.screen.say("")
        self.screen.show(Table(("Round", "Secret", "Attempts", "Result"), rows))
        self.screen.say(
            f"{self.name} won {won} of {pluralize(len(rows), 'round')}, "
            f"with {pluralize(attempts, 'attempt')} in all."
        )


def get_result(round_: Round) -> str:
    return "won" if round_.won else "gave up" if round_.given_up else "out of guesses"
