"""How many guesses are still to come, on average: exactly, by playing it out, or as an estimate."""

from collections.abc import Sequence
from math import log
from typing import Protocol

from bulls_cows.solver.book import look_up_opening
from bulls_cows.solver.codes import Codes, CodeSpace
from bulls_cows.solver.endgame import FEW_SECRETS, Budget, Endgame
from bulls_cows.solver.next_guess import decide
from bulls_cows.solver.one_step import choose_guess
from bulls_cows.solver.outlook import get_outlook


class Forecast(Protocol):
    """A way to tell how many guesses are still to come, and which guess to make."""

    def choose(self, secrets: Codes, played: Sequence[str]) -> str:
        """Return the best guess that it knows."""

    def count(self, secrets: Codes, played: Sequence[str]) -> float:
        """Return the guesses to come, summed over these secrets."""


class Exact:
    """A forecast that assumes perfect play."""

    def __init__(self, space: CodeSpace, secrets: Codes, budget: Budget | None = None) -> None:
        self._endgame = Endgame(space, secrets, budget)

    def choose(self, secrets: Codes, played: Sequence[str]) -> str:
        _, guess = self._endgame.solve(secrets)
        return guess

    def count(self, secrets: Codes, played: Sequence[str]) -> float:
        total, _ = self._endgame.solve(secrets)
        return total


class PlayedOut:
    """A forecast made by letting the solver play against every secret.

    A position is played once, however it is reached.
    """

    def __init__(self, space: CodeSpace) -> None:
        self._space = space
        self._choices: dict[bytes, str] = {}
        self._totals: dict[bytes, float] = {}

    def choose(self, secrets: Codes, played: Sequence[str]) -> str:
        key = secrets.digits.tobytes()
        if key not in self._choices:
            self._choices[key] = decide(self._space, secrets, played)
        return self._choices[key]

    def count(self, secrets: Codes, played: Sequence[str]) -> float:
        if len(secrets) <= 2:
            return 2 * len(secrets) - 1
        key = secrets.digits.tobytes()
        if key not in self._totals and self._can_tell_apart(secrets):
            self._totals[key] = 2 * len(secrets) - 1
        if key not in self._totals:
            guess = self.choose(secrets, played)
            self._totals[key] = count_from(self, self._space, secrets, [*played, guess])
        return self._totals[key]

    def _can_tell_apart(self, secrets: Codes) -> bool:
        """A shortcut: return whether one of them, as a guess, gets another reply from each."""
        if len(secrets) > FEW_SECRETS:
            return False
        replies = self._space.get_table(secrets, secrets).tolist()
        return any(len(set(row)) == len(secrets) for row in replies)


class Estimate:
    """A forecast which assumes that each guess tells as much as a good opening does."""

    def __init__(self, space: CodeSpace, pairs: int) -> None:
        self._space = space
        self._pairs = pairs
        secrets = space.secrets.sample(2_000)
        opening = choose_guess(space, secrets, [], 200_000)
        sizes = get_outlook(space, secrets, opening).sizes
        told = -sum(size * log(size / len(secrets)) for size in sizes if size) / len(secrets)
        self._told = 1.15 * told  # Later guesses tell a little more. Fitted to the books.

    def choose(self, secrets: Codes, played: Sequence[str]) -> str:
        return choose_guess(self._space, secrets, played, self._pairs)

    def count(self, secrets: Codes, played: Sequence[str]) -> float:
        size = len(secrets)
        return 2 * size - 1 + size * max(log(size / 4), 0) / self._told


def count_from(
    forecast: Forecast, space: CodeSpace, secrets: Codes, played: Sequence[str]
) -> float:
    """Return the total if the last of these guesses is the next one played."""
    guess = played[-1]
    if len(secrets) == len(space.secrets) and (total := look_up_opening(space.rules, guess)):
        return total
    groups = (group for score, group in space.split(secrets, guess) if score.bulls < len(guess))
    return len(secrets) + sum(forecast.count(group, played) for group in groups)
