"""Bring in the solver only when it is asked for, and say why if it cannot come."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from bulls_cows.cli.packages import MissingPackageError, require
from bulls_cows.cli.parser import UsageError
from bulls_cows.modes.screen import Screen
from bulls_cows.round import Round
from bulls_cows.rules import Rules
from bulls_cows.solver.limit import TooManyCodesError, check_size

if TYPE_CHECKING:
    from bulls_cows.modes.coach import Coach


def require_solver(feature: str, rules: Rules) -> None:
    try:
        check_size(rules)
    except TooManyCodesError as error:
        raise UsageError(str(error)) from None
    require(feature, "numpy")


class Coaching:
    """The words `hint` and `review`. Without the solver they say so, and the game goes on."""

    def __init__(
        self, screen: Screen, before_hint: Callable[[Round], object], *, always_review: bool
    ) -> None:
        self._screen, self._before_hint, self._always_review = screen, before_hint, always_review
        self.commands: dict[str, Callable[[Round], object]] = {
            "hint": self.hint,
            "review": self.review,
        }

    def hint(self, round_: Round) -> None:
        if round_.is_over:
            self._screen.say("The round is over. Type review to look back on it.")
        elif obstacle := _get_obstacle("hint", round_.rules):
            self._screen.say(obstacle)
        else:
            self._before_hint(round_)
            self._coach.hint(round_)

    def review(self, round_: Round) -> None:
        if not round_.is_over:
            self._screen.say("The review comes after the round. Type hint for help now.")
        elif obstacle := _get_obstacle("review", round_.rules):
            self._screen.say(obstacle)
        else:
            from bulls_cows.modes.review import show_review

            show_review(self._screen, round_)

    def after_round(self, round_: Round, prompt_follows: bool) -> None:
        if self._always_review:
            self.review(round_)
        elif prompt_follows and not _get_obstacle("review", round_.rules):
            self._screen.say("Type review to see what each guess achieved.")

    @cached_property
    def _coach(self) -> "Coach":
        from bulls_cows.modes.coach import Coach

        return Coach(self._screen)


def _get_obstacle(feature: str, rules: Rules) -> str:
    try:
        require_solver(feature, rules)
    except (UsageError, MissingPackageError) as error:
        return str(error)
    return ""
