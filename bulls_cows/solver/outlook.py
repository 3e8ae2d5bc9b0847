"""What a guess can be expected to do."""

from typing import NamedTuple

import numpy as np

from bulls_cows.solver.codes import Codes, CodeSpace


class Outlook(NamedTuple):
    """How a guess would split the secrets that still fit, and whether it could win."""

    sizes: list[int]  # How many secrets each reply would leave.
    can_win: bool

    @property
    def expected(self) -> float:
        """The secrets left, on average."""
        return sum(size * size for size in self.sizes) / sum(self.sizes)

    @property
    def worst(self) -> int:
        return max(self.sizes)


def get_outlook(space: CodeSpace, candidates: Codes, guess: str) -> Outlook:
    sizes = np.bincount(space.get_replies(guess, candidates), minlength=space.win + 1)
    return Outlook(sizes.tolist(), bool(sizes[space.win]))
