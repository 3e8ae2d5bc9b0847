"""Suppose something, follow it to a clash, and so know the opposite."""

from collections.abc import Iterable, Sequence
from math import inf

from bulls_cows.solver.reasons.knowledge import Claim, Knowledge
from bulls_cows.solver.reasons.quotas import Quota, QuotaKind
from bulls_cows.solver.reasons.steps import Deduction, Supposition, deduce, is_bar, prune

MOST_ROUNDS = 7
LONGEST_CHAIN = 4  # That a hint or a puzzle asks a person to follow.


class _Trial:
    """A supposition that is being followed, to see whether it leads to a clash."""

    def __init__(self, claim: Claim, known: Knowledge) -> None:
        self.claim = claim
        self.is_stuck = False
        self._before = known
        self._known = known.supposing(claim)
        self._seen = known.yes | known.no
        self._steps: list[Deduction] = []

    def go_on(self, quotas: Sequence[Quota]) -> Supposition | None:
        """Draw every conclusion that is one step away."""
        known = self._known
        news = (known.yes | known.no) & ~self._seen
        self._seen |= news
        touched = (quota for quota in quotas if (quota.plus | quota.minus) & news)
        steps = [step for quota in touched if (step := deduce(quota, known))]
        if clashes := [self._conclude(step) for step in steps if not step.conclusions]:
            self.is_stuck = True
            return min(clashes, key=_get_effort)
        for step in steps:
            if all(map(known.is_open, step.conclusions)):
                self._steps.append(step)
                for claim in step.conclusions:
                    known.learn(claim)
            else:  # Another step was first. The quota is looked at again in the next round.
                self._seen &= ~((step.quota.plus | step.quota.minus) & news)
        self.is_stuck = not steps
        return None

    def _conclude(self, clash: Deduction) -> Supposition:
        chain = (*prune(self._steps, clash.needs), clash)
        turns = tuple(sorted({turn for step in chain for turn in step.turns}))
        premises = (claim for step in chain for claim in step.premises)
        earlier = tuple(dict.fromkeys(filter(self._before.knows, premises)))
        needs = frozenset(map(self._before.get_source, earlier))
        return Supposition(turns, earlier, needs, (self.claim.denied(),), self.claim, chain)


def find_supposition(
    quotas: Sequence[Quota], known: Knowledge, false_claims: Iterable[Claim], longest: float = inf
) -> Supposition | None:
    """Return the easiest. All are followed side by side, so a short one is found first."""
    simple = [quota for quota in quotas if quota.kind is not QuotaKind.OVERLAP or not quota.plus]
    trials = [_Trial(claim, known) for claim in false_claims if known.is_open(claim)]
    telling = [trial for trial in trials if not is_bar(trial.claim.denied())]
    for round_ in range(MOST_ROUNDS):
        # To bar a digit from one place tells little, so those trials start later.
        under_way = trials if round_ > 2 else telling
        results = [trial.go_on(simple) for trial in under_way if not trial.is_stuck]
        if found := [result for result in results if result and len(result.chain) <= longest]:
            return min(found, key=_get_effort)
    return None


def _get_effort(supposition: Supposition) -> int:
    return sum(3 + step.effort for step in supposition.chain)
