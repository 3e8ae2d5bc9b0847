"""Perfect play among a few secrets, found by trying every way in which a guess can split them."""

from dataclasses import dataclass
from math import inf

import numpy as np
from numpy.typing import NDArray

from bulls_cows.solver.codes import Bytes, Codes, CodeSpace

FEW_SECRETS = 10  # So few are solved quickly under any rules.
MOST_SECRETS = 62  # Each group has a bit, and so has a win.
WIN = MOST_SECRETS  # In place of a group's number.
# Work is counted in steps, not in seconds, so that every machine gives the same answers.
STEPS_OF_A_POSITION = 30_000
STEPS_OF_A_SPLIT = 300  # For each secret. In an array, a secret and a split take one step.


class OutOfStepsError(Exception):
    """The search has used up its budget."""


@dataclass
class Budget:
    """Counts the work that a search has done, so that it can give up in time."""

    steps: float = inf

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfStepsError


class Endgame:
    """Finds perfect play among a few secrets, by trying every way to split them."""

    def __init__(self, space: CodeSpace, secrets: Codes, budget: Budget | None = None) -> None:
        self._budget = budget or Budget()
        self._budget.spend(len(secrets) * (len(secrets) + 20) * len(space.guesses))
        self._indexes = {text: index for index, text in enumerate(secrets.texts())}
        self._guesses = space.guesses
        groups = _number_groups(space.get_table(secrets, space.guesses), space.win)
        self._firsts = _find_first_of_each_kind(groups)  # One guess for each way to split.
        self._splits = groups[:, self._firsts]
        self._bits = np.ascontiguousarray(1 << self._splits.astype(np.int64))
        self._solved: dict[tuple[int, ...], tuple[int, int]] = {}

    def solve(self, secrets: Codes) -> tuple[int, str]:
        """Return the least total of guesses for some of the secrets, and a guess that gives it."""
        total, split = self._solve(tuple(self._indexes[text] for text in secrets.texts()))
        return total, self._guesses.text(self._firsts[split])

    def _solve(self, secrets: tuple[int, ...]) -> tuple[int, int]:
        if secrets not in self._solved:
            self._solved[secrets] = self._search(secrets)
        return self._solved[secrets]

    def _search(self, secrets: tuple[int, ...]) -> tuple[int, int]:
        size = len(secrets)
        self._budget.spend(STEPS_OF_A_POSITION + (size + 5) * len(self._firsts))
        bits = np.bitwise_or.reduce(self._bits[list(secrets)])
        wins = bits >> WIN
        # A group of n takes at least 2n - 1: one is found at once, and the others next.
        bounds = size + 2 * (size - wins) - (np.bitwise_count(bits) - wins)
        best = (size * size + 1, 0)
        for split in np.argsort((2 * bounds - wins).astype(np.int16), kind="stable"):
            if bounds[split] >= best[0]:
                break
            total = self._count_after(secrets, int(split), int(bounds[split]), best[0])
            best = (total, int(split)) if total < best[0] else best
        return best

    def _count_after(self, secrets: tuple[int, ...], split: int, total: int, limit: int) -> int:
        """Raise the bound, group by group, until it is the true total or reaches the limit."""
        self._budget.spend(STEPS_OF_A_SPLIT * len(secrets))
        groups = self._splits[:, split].tolist()
        parts: dict[int, list[int]] = {}
        for secret in secrets:
            parts.setdefault(groups[secret], []).append(secret)
        if len(parts) == 1 and WIN not in parts:
            return limit
        for part in sorted(parts.values(), key=len, reverse=True):
            if len(part) <= 2 or total >= limit:
                break
            total += self._solve(tuple(part))[0] - (2 * len(part) - 1)
        return total


def _number_groups(replies: Bytes, win: int) -> Bytes:
    """Name each reply after the first secret that gives it, so that equal splits look equal."""
    groups = np.empty_like(replies)
    for secret, row in enumerate(replies):
        groups[secret] = secret
        for earlier in reversed(range(secret)):
            groups[secret, replies[earlier] == row] = earlier
        groups[secret, row == win] = WIN
    return groups


def _find_first_of_each_kind(groups: Bytes) -> NDArray[np.intp]:
    """Each column becomes one number. Where that would grow too large, they are renumbered."""
    keys = np.zeros(groups.shape[1], np.int64)
    for number, row in enumerate(groups):
        if number >= FEW_SECRETS and (number - FEW_SECRETS) % 6 == 0:
            keys = np.unique(keys, return_inverse=True)[1]
        keys = keys * (WIN + 1) + row
    return np.unique(keys, return_index=True)[1]
