"""The rule that tells a sure mark from one in doubt.

A lost point has a plain cause if a rule's own test ran and failed, or if a bug got past tests that
all ran as they were written. Each stage of the marking notes a Doubt for the points that it loses,
or gives, in any other way. A mark is in doubt if more than 5 points hang on those.
"""

from collections.abc import Iterable
from heapq import nlargest
from typing import NamedTuple

from bulls_cows.tdd.running.outcome import SourceLine

MOST_POINTS_IF_SURE = 5
MOST_REASONS = 3  # For the code, and again for the tests.


class Doubt(NamedTuple):
    """Why a teacher who read the work might give another mark. The pupil reads it too."""

    reason: str  # A sentence.
    line: SourceLine  # Where to look.
    share: float  # How much of the points for code, or of those for tests, hangs on it.


def weigh_doubts(*parts: tuple[float, Iterable[Doubt]]) -> list[Doubt]:
    """Return the doubts that a teacher must settle, the weightiest first, or none for a sure mark.

    Each part is its points, and its doubts. Those are about the same points, so the largest counts.
    """
    at_stake = 0.0
    points: dict[Doubt, float] = {}
    for worth, doubts in parts:
        largest = nlargest(MOST_REASONS, dict.fromkeys(doubts), key=lambda doubt: doubt.share)
        at_stake += worth * largest[0].share if largest else 0
        points |= {doubt: worth * doubt.share for doubt in largest if worth * doubt.share > 0}
    if round(at_stake, 1) <= MOST_POINTS_IF_SURE:
        return []
    return sorted(points, key=points.__getitem__, reverse=True)
