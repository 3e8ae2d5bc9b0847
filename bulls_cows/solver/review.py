"""Weigh each turn of a round against what was known at the time."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum, auto
from typing import NamedTuple

from bulls_cows.rules import Rules, Turn
from bulls_cows.solver.book import look_up, look_up_opening
from bulls_cows.solver.codes import Codes, CodeSpace, get_code_space
from bulls_cows.solver.endgame import FEW_SECRETS, MOST_SECRETS, Budget, OutOfStepsError
from bulls_cows.solver.forecast import Estimate, Exact, Forecast, PlayedOut, count_from
from bulls_cows.solver.outlook import Outlook, get_outlook

BEST_UNDER = 0.05
GOOD_UNDER = 0.25
MOST_TO_PLAY_OUT = 5_040  # Codes in the game. Beyond them, it would take too long.
PAIRS = 60_000_000  # That an estimate may score, for a whole review.
STEPS = 400_000_000  # Of exact search, for a whole review: about a third of a second.


class Grade(StrEnum):
    BEST = auto()
    GOOD = auto()
    WEAK = auto()
    WASTED = auto()


class TurnReview(NamedTuple):
    """How one turn compares with the best guess that could have been made then."""

    number: int
    turn: Turn
    before: int  # Secrets that fitted.
    after: int
    cost: float  # Guesses that the round takes on average, beyond those after the best guess.
    luck: float  # Guesses that the reply saved, against the average reply.
    is_estimate: bool
    outlook: Outlook
    best: str
    best_outlook: Outlook

    @property
    def grade(self) -> Grade:
        if self.outlook.worst == self.before and not self.outlook.can_win:
            return Grade.WASTED
        if self.cost < BEST_UNDER:
            return Grade.BEST
        return Grade.GOOD if self.cost < GOOD_UNDER else Grade.WEAK


class _Position(NamedTuple):
    """The secrets that fit, and the turns played on them. All but the last told nothing."""

    secrets: Codes
    earlier: list[str]
    turns: list[Turn]


def review_turns(rules: Rules, turns: Sequence[Turn]) -> list[TurnReview]:
    """Some secret must fit them all. The last turns go first, as they are the quickest to solve."""
    space = get_code_space(rules)
    positions = _list_positions(space, turns)
    forecast: Forecast = PlayedOut(space)
    if len(space.guesses) > MOST_TO_PLAY_OUT:
        forecast = Estimate(space, PAIRS // max(len(positions) + 1, 8))
    few = next(
        (position.secrets for position in positions if len(position.secrets) <= FEW_SECRETS), None
    )
    exact = Exact(space, few) if few else forecast
    budget = Budget(STEPS)
    reviews: list[TurnReview] = []
    for position in reversed(positions):
        if len(position.secrets) <= FEW_SECRETS:
            reviews[:0] = _review_position(space, exact, position)
        else:
            solved = _try_to_solve(space, position, budget)
            reviews[:0] = solved or _review_position(space, forecast, position)
    return reviews


def _list_positions(space: CodeSpace, turns: Sequence[Turn]) -> list[_Position]:
    positions = [_Position(space.secrets, [], [])]
    for number, turn in enumerate(turns, 1):
        secrets = positions[-1].secrets
        positions[-1].turns.append(turn)
        if len(left := secrets[space.fits(turn, secrets)]) < len(secrets):
            positions.append(_Position(left, [earlier.guess for earlier in turns[:number]], []))
    return [position for position in positions if position.turns]


def _try_to_solve(space: CodeSpace, position: _Position, budget: Budget) -> list[TurnReview]:
    with suppress(OutOfStepsError):
        if len(position.secrets) <= MOST_SECRETS:
            return _review_position(space, Exact(space, position.secrets, budget), position)
    return []


def _review_position(space: CodeSpace, forecast: Forecast, position: _Position) -> list[TurnReview]:
    secrets, earlier, turns = position
    best = forecast.choose(secrets, earlier)
    played = [*earlier, *(turn.guess for turn in turns)]
    return [
        _review(space, forecast, secrets, played[:number], turn, best)
        for number, turn in enumerate(turns, len(earlier))
    ]


def _is_in_the_book(space: CodeSpace, secrets: Codes, played: list[str]) -> bool:
    """A book has the total after each opening, and a best guess in each of its positions."""
    guess = played[-1]
    if len(secrets) == len(space.secrets):
        return look_up_opening(space.rules, guess) is not None
    return look_up(space, secrets, played[0]) == guess


def _review(
    space: CodeSpace, forecast: Forecast, secrets: Codes, earlier: list[str], turn: Turn, best: str
) -> TurnReview:
    left = secrets[space.fits(turn, secrets)]
    played = [*earlier, turn.guess]
    outlook = get_outlook(space, secrets, turn.guess)
    is_win = turn.score.bulls == space.rules.length
    was_known = outlook.worst == len(secrets)  # The reply, that is.
    is_exact = was_known or isinstance(forecast, Exact) or _is_in_the_book(space, secrets, played)
    if was_known:
        cost = 0.0 if is_win else 1.0
        luck = 0.0
    else:
        mean = count_from(forecast, space, secrets, played) / len(secrets)
        least = count_from(forecast, space, secrets, [*earlier, best]) / len(secrets)
        cost = max(mean - least, 0.0)
        luck = mean - 1 - (0 if is_win else forecast.count(left, played) / len(left))
    return TurnReview(
        number=len(played),
        turn=turn,
        before=len(secrets),
        after=len(left),
        cost=cost,
        luck=luck,
        is_estimate=not is_exact,
        outlook=outlook,
        best=best,
        best_outlook=get_outlook(space, secrets, best),
    )
