"""Take one step after another: the easiest to see, and of those the one that tells most."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import groupby
from math import inf

from bulls_cows.rules import Turn
from bulls_cows.solver.codes import CodeSpace
from bulls_cows.solver.proof import get_telling_turns
from bulls_cows.solver.reasons.knowledge import Claim, Knowledge
from bulls_cows.solver.reasons.quotas import get_quotas
from bulls_cows.solver.reasons.steps import Deduction, Step, deduce, get_worth, prune, put_in_order
from bulls_cows.solver.reasons.suppose import find_supposition

MOST_TURNS = 12  # In a longer round, only the turns that told something new are used.


class Reasoner:
    """Deduces the secret from some turns, in steps that a person could take."""

    def __init__(self, space: CodeSpace, turns: Sequence[Turn]) -> None:
        self.known = Knowledge(space.rules)
        self.steps: list[Step] = []
        self.candidates = space.narrow(turns)
        numbers: Collection[int] = range(1, len(turns) + 1)
        if len(turns) > MOST_TURNS:
            numbers = get_telling_turns(space, turns, space.secrets)
        self.quotas = get_quotas(space.rules, {number: turns[number - 1] for number in numbers})

    @property
    def is_solved(self) -> bool:
        return len(self.known.get_placed()) == self.known.rules.length

    def deduce_all(self) -> None:
        """Go as far as one turn at a time, or two together, can take us."""
        while step := self._find_deduction():
            self._take(step)

    def suppose(
        self, is_wanted: Callable[[Claim], bool] = lambda claim: True, longest: float = inf
    ) -> bool:
        """Prove one wanted claim by a supposition, if it can be, and take all that follows."""
        false_claims = [claim.denied() for claim in self.true_claims if is_wanted(claim)]
        step = find_supposition(self.quotas, self.known, false_claims, longest)
        if step:
            self._take(step)
            self.deduce_all()
        return step is not None

    def solve(self) -> list[Step]:
        """Return the steps to the secret, or to as many of its digits as steps can find."""
        self.deduce_all()
        while not self.is_solved and self.suppose():
            pass
        known = self.known
        goals = known.get_placed()
        if not self.is_solved:
            goals += filter(known.knows, map(Claim, known.rules.digits))
        return put_in_order(prune(self.steps, frozenset(map(known.get_source, goals))))

    @cached_property
    def true_claims(self) -> list[Claim]:
        """What all the candidates have in common. Nothing else is worth trying to prove."""
        claims = []
        for digit in self.known.rules.digits:
            is_at = self.candidates.digits == int(digit)
            for place, answers in [(None, is_at.any(axis=0)), *enumerate(is_at)]:
                if answers.all() or not answers.any():
                    claims.append(Claim(digit, place, bool(answers.any())))
        return claims

    def _find_deduction(self) -> Step | None:
        for _, quotas in groupby(self.quotas, lambda quota: quota.kind):
            if steps := [step for quota in quotas if (step := deduce(quota, self.known))]:
                return min(steps, key=_rank)
        return None

    def _take(self, step: Step) -> None:
        assert step.conclusions, "Some secret must fit the turns."
        self.steps.append(step)
        for claim in step.conclusions:
            self.known.learn(claim)


def _rank(step: Deduction) -> tuple[int, int]:
    return step.effort, -sum(map(get_worth, step.conclusions))
