"""The review of a round: a grade and a cost for each guess, luck apart, and one lesson."""

from collections.abc import Sequence
from functools import cached_property

from bulls_cows.play.coach.advice import Advice
from bulls_cows.play.dialogue.board import COLUMN_STYLES
from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Rules, Turn
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.proof import count_turns_needed
from bulls_cows.solver.review import Grade, TurnReview, review_turns
from bulls_cows.solver.wrong_scores import find_wrong_scores
from bulls_cows.terminal.messages import Message, describe_score
from bulls_cows.terminal.screen import Cell, Screen, Table

HEADERS = ("#", "Guess", "Bulls", "Cows", "Left", "Grade", "Guesses lost", "Luck", "Better")
SPARE = ("Left", "Luck", "Cows", "Bulls", "Guesses lost", "Better")
NOTABLE_LUCK = 0.25
LEGEND = (
    "Left: how many secrets still fitted after the turn.\n"
    "Guesses lost: how many guesses it costs on average, compared with the best one.\n"
    "Luck: whether the score told you more, or less, than you could expect."
)


class Review:
    """Shows how good each guess of a round was, and what the player could learn from it."""

    def __init__(self, rules: Rules, turns: Sequence[Turn]) -> None:
        self._rules = rules
        self._turns = turns

    def show(self, screen: Screen, offer: Message | None = None) -> None:
        """`offer` says how to ask for the reasoning."""
        if not self._rows:
            screen.say("There is no guess to review.")
            return
        screen.show(
            Table(HEADERS, list(map(_get_cells, self._rows)), styles=COLUMN_STYLES, spare=SPARE)
        )
        screen.say(LEGEND)
        if any(row.is_estimate for row in self._rows):
            screen.say(
                "A ~ marks an estimate, where too many secrets fitted to work it out exactly."
            )
        screen.say(self.get_lesson())
        if offer and self._costliest and self._costliest.before == 1:
            screen.say(offer)

    def get_lesson(self) -> Message:
        row = self._costliest
        if row is None:
            return Message("Every guess was as good as the best that I know." if self._rows else "")
        if row.before == 1:
            known = self._count_turns_needed()
            return Message(f"You had enough to know it after turn {known}: only {row.best} fitted.")
        better = f"Turn {row.number} cost the most. {row.best} was better: {_compare(row)}"
        if not row.best_outlook.can_win:  # Then it is no fault that the other could not either.
            return Message(better)
        for wrong in find_wrong_scores(row.turn.guess, self._turns[: row.number - 1]):
            clue = Message(f"turn {wrong.number} ({wrong.guess} had ", describe_score(wrong.given))
            return Message(f"{better} {row.turn.guess} could not win: it does not fit ", clue, ").")
        return Message(better)

    def explain(self, screen: Screen) -> None:
        """Show how the secret follows from the turns, as soon as it does."""
        needed = self._count_turns_needed()
        advice = Advice(self._rules, self._turns[:needed])
        if len(advice.candidates) > 1 or not needed:
            screen.say(f"There is nothing to explain: {advice.describe_count()}")
            return
        if self._turns[needed - 1].score.bulls == self._rules.length:
            screen.say("There is nothing to explain: you won before the clues had settled it.")
            return
        screen.say(f"After turn {needed}:")
        screen.say(advice.explain_secret())

    def export(self) -> dict[str, object]:
        return {"turns": list(map(_export, self._rows)), "lesson": str(self.get_lesson())}

    @cached_property
    def _rows(self) -> list[TurnReview]:
        """Grading can take a second, and `explain` does without it."""
        return review_turns(self._rules, self._turns)

    @property
    def _costliest(self) -> TurnReview | None:
        costly = [row for row in self._rows if row.grade is not Grade.BEST]
        return max(costly, key=lambda row: row.cost, default=None)

    def _count_turns_needed(self) -> int:
        return count_turns_needed(get_code_space(self._rules), self._turns)


def _get_cells(row: TurnReview) -> Sequence[Cell]:
    cost = f"{'~' if row.is_estimate else ' '}{row.cost:.2f}"
    better = "" if row.grade is Grade.BEST else row.best
    guess, (bulls, cows) = row.turn
    return row.number, guess, bulls, cows, row.after, row.grade, cost, _rate_luck(row), better


def _rate_luck(row: TurnReview) -> str:
    has_won = row.turn.score.bulls == len(row.turn.guess)
    if row.luck > NOTABLE_LUCK or (has_won and row.before > 1):
        return "lucky"
    return "unlucky" if row.luck < -NOTABLE_LUCK else ""


def _compare(row: TurnReview) -> str:
    """Say why the best guess is better, with a figure that really is in its favour."""
    ours = row.best_outlook
    theirs = row.outlook
    secrets = pluralize(row.before, "secret")
    if row.grade is Grade.WASTED:
        return f"{secrets} fitted, and all would have given {row.turn.guess} the same score."
    if ours.can_win and not theirs.can_win and ours.expected > theirs.expected - 0.5:
        return f"{secrets} fitted, and it was one of them."
    if ours.expected < theirs.expected - 0.1:
        return (
            f"of {secrets} it leaves {ours.expected:,.1f} on average, "
            f"and {row.turn.guess} leaves {theirs.expected:,.1f}."
        )
    return f"what it leaves of {secrets} is easier to tell apart afterwards."


def _export(row: TurnReview) -> dict[str, object]:
    return {
        "guess": row.turn.guess,
        **row.turn.score._asdict(),
        "left": row.after,
        "grade": row.grade,
        "cost": round(row.cost, 4),
        "luck": round(row.luck, 4),
        "best": row.turn.guess if row.grade is Grade.BEST else row.best,
        "estimate": row.is_estimate,
    }
