"""What the saved rounds add up to."""

from collections import Counter
from dataclasses import dataclass, field

from bulls_cows.rules import Rules


@dataclass
class Summary:
    """The finished rounds under one set of rules, either with hints or without."""

    rules: Rules
    hinted: bool
    played: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # By the number of attempts.

    @property
    def won(self) -> int:
        return self.wins.total()

    @property
    def mean(self) -> float | None:
        total = sum(attempts * count for attempts, count in self.wins.items())
        return total / self.won if self.won else None

    @property
    def best(self) -> int | None:
        return min(self.wins, default=None)


@dataclass(frozen=True)
class Statistics:
    """A player's record, over all the sets of rules that they have played."""

    summaries: list[Summary]
    streak: int

    @property
    def played(self) -> int:
        return sum(summary.played for summary in self.summaries)

    @property
    def won(self) -> int:
        return sum(summary.won for summary in self.summaries)
