"""Write a book: find the best opening, and then a best guess at every position below it."""

from collections.abc import Callable, Iterator

import numpy as np

from bulls_cows.rules import DIGITS, Rules, Score
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.exact.memory import get_memory
from bulls_cows.solver.exact.problem import Numbers, get_problem, split
from bulls_cows.solver.exact.search import NO_LIMIT, solve
from bulls_cows.solver.exact.symmetry import get_distinct

HEADING = (
    "# Written by `make books`. Each line: a score, the secrets that then fit, the next guess."
)


class Builder:
    """Writes the book for one set of rules, from the results of the exact search."""

    def __init__(self, rules: Rules, slots: int = 1 << 24) -> None:
        """A slot of memory takes 32 bytes."""
        self.space = get_code_space(rules)
        self.codes = self.space.guesses.texts()
        self.problem = get_problem(self.space)
        self.memory = get_memory(len(self.codes), slots)
        # Where 0 is a digit like any other, it goes last, so that the book opens with 1234.
        plain_zero = rules.leading_zero and rules.digits == DIGITS
        self.names = str.maketrans(DIGITS, "1234567890" if plain_zero else DIGITS)

    def write(self, report: Callable[[float], object] = lambda share: None) -> str:
        """Return the book's text, reporting the share of the search that is done."""
        secrets = self.problem.secrets
        every = np.arange(len(self.codes), dtype=np.int32)
        openings = get_distinct(self.problem, secrets, every[:0], every).tolist()
        steps = sum(len(split(self.problem, secrets, opening)) for opening in openings)
        totals = dict.fromkeys(openings, len(secrets))
        done = 0
        for opening in openings:
            for _, total in self.try_opening(self.codes[opening]):
                totals[opening] += total
                done += 1
                report(done / steps)
        best = min(openings, key=totals.__getitem__)
        notes = [f"# Opening with {self._name(o)}, the least total is {totals[o]}." for o in totals]
        lines = self._get_lines("start", secrets, [best])
        return "\n".join([HEADING, *notes, f"total {totals[best]}", *lines, ""])

    def try_opening(self, opening: str) -> Iterator[tuple[Score, int]]:
        """Yield the least total of further guesses after each reply."""
        guess = self.codes.index(opening)
        for score, group in self._split(self.problem.secrets, guess):
            total, _ = self._solve(group, [guess])
            yield score, total

    def _get_lines(self, label: str, secrets: Numbers, played: list[int]) -> Iterator[str]:
        yield f"{'  ' * (len(played) - 1)}{label} {len(secrets)} {self._name(played[-1])}"
        for (bulls, cows), group in self._split(secrets, played[-1]):
            if len(group) > 2:
                _, guess = self._solve(group, played)
                yield from self._get_lines(f"{bulls},{cows}", group, [*played, guess])

    def _split(self, secrets: Numbers, guess: int) -> list[tuple[Score, Numbers]]:
        replies = self.space.get_replies(self.codes[guess], self.space.guesses)
        groups = split(self.problem, secrets, guess)
        return sorted((self.space.get_score(replies[group[0]]), group) for group in groups)

    def _solve(self, secrets: Numbers, played: list[int]) -> tuple[int, int]:
        return solve(self.problem, self.memory, secrets, np.array(played, np.int32), NO_LIMIT)

    def _name(self, code: int) -> str:
        return self.codes[code].translate(self.names)
