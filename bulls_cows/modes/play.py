"""The main game: the player guesses, round after round."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from bulls_cows.game import Game
from bulls_cows.modes.board import show_board
from bulls_cows.modes.instructions import get_help, get_intro
from bulls_cows.modes.questions import ask, ask_to_play_again
from bulls_cows.modes.screen import Screen, Table
from bulls_cows.pluralize import pluralize
from bulls_cows.round import Round
from bulls_cows.rules import Rules


def _do_nothing(*_: object) -> None:
    pass


class Extras(NamedTuple):
    """What is added to a plain game, such as hints and saving."""

    commands: Mapping[str, Callable[[Round], object]] = {}
    before_round: Callable[[Round, str], object] = _do_nothing  # Also given the player's name.
    after_turn: Callable[[Round], object] = _do_nothing
    after_round: Callable[[Round, bool], object] = _do_nothing  # And whether a prompt follows.


class Session:
    """One player's sitting, under one set of rules."""

    def __init__(
        self,
        screen: Screen,
        rules: Rules,
        *,
        name: str | None,
        max_guesses: int | None = None,
        extras: Extras | None = None,
    ) -> None:
        self.screen, self.rules, self.name, self.max_guesses = screen, rules, name, max_guesses
        self.extras = extras or Extras()
        self.finished: list[Round] = []
        self.commands: dict[str, Callable[[Round], object]] = {
            "board": partial(show_board, screen),
            "help": lambda round_: self._show_help(),
            **self.extras.commands,
        }

    def play_rounds(self, secrets: Iterator[str], first: Round | None = None) -> None:
        """Play until the player has had enough, and show the totals however that ends."""
        self.screen.say(get_intro(self.rules, self.max_guesses))
        try:
            while True:
                round_, first = first or Round(next(secrets), self.rules, self.max_guesses), None
                self.play_round(round_)
                self.extras.after_round(round_, not round_.given_up)
                if not self._wants_more(round_):
                    return
        finally:
            self._show_totals()

    def play_round(self, round_: Round) -> None:
        if self.name is None:
            self.name = ask(self.screen.ask, "Name? ", {"help": self._show_help})
        game = Game(
            self.screen.ask,
            self.screen.say,
            name=self.name,
            _round=round_,
            _commands=self.commands,
            _after_turn=self.extras.after_turn,
        )
        self.name = game.name
        self.extras.before_round(round_, game.name)
        if round_.attempts:
            self.screen.say(f"Welcome back, {game.name}. This is where you were:")
            show_board(self.screen, round_)
        game.play()
        self.finished.append(round_)

    def _wants_more(self, round_: Round) -> bool:
        commands = {word: partial(command, round_) for word, command in self.commands.items()}
        return not round_.given_up and ask_to_play_again(self.screen, commands)

    def _show_help(self) -> None:
        self.screen.say(get_help(self.rules, self.commands))

    def _show_totals(self) -> None:
        if not self.finished:
            return
        rows = [
            (number, round_.secret, round_.attempts, str(round_.result))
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
