"""Choose the fact for a hint: the most useful one in reach, and never a turn said again."""

from collections.abc import Sequence
from typing import NamedTuple

from bulls_cows.solver.reasons.knowledge import Knowledge, ask_all
from bulls_cows.solver.reasons.quotas import QuotaKind
from bulls_cows.solver.reasons.reasoner import Reasoner
from bulls_cows.solver.reasons.steps import (
    Deduction,
    Share,
    Step,
    Supposition,
    get_worth,
    is_bar,
    prune,
    share_out,
)
from bulls_cows.solver.reasons.suppose import LONGEST_CHAIN

IN_REACH = 3  # The weight of the steps that the player has not been shown.
MOST_SUPPOSITIONS = 4


class Fact(NamedTuple):
    """Something true of the secret that is worth a hint, with the steps that prove it."""

    step: Step
    lead_up: list[Step]

    @property
    def steps(self) -> list[Step]:
        return [*self.lead_up, self.step]

    @property
    def turns(self) -> list[int]:
        """Those that prove it."""
        return sorted({turn for step in self.steps for turn in step.turns})


def find_fact(reasoner: Reasoner, told: Sequence[Step] = ()) -> Fact | None:
    """A digit or a place is best, then a share of some digits, and last a bar from a place."""
    heard = Knowledge(reasoner.known.rules, (claim for step in told for claim in step.conclusions))
    reasoner.deduce_all()
    fact = _choose(reasoner, heard, bars=False) or _choose_share(reasoner, told)
    for _ in range(MOST_SUPPOSITIONS + len(told)):
        if fact or not reasoner.suppose(lambda claim: not is_bar(claim), LONGEST_CHAIN):
            break
        fact = _choose(reasoner, heard, bars=False)
    return fact or _choose(reasoner, heard, bars=True)


def _choose(reasoner: Reasoner, heard: Knowledge, *, bars: bool) -> Fact | None:
    def get_news(step: Step) -> int:
        claims = (claim for claim in step.conclusions if bars or not is_bar(claim))
        return max((get_worth(claim) for claim in claims if not heard.knows(claim)), default=0)

    def rank(fact: Fact) -> tuple[int, int, int]:
        unheard = [step for step in fact.steps if not all(map(heard.knows, step.conclusions))]
        weight = sum(map(_weigh, unheard))
        return max(weight - IN_REACH, 0), -get_news(fact.step), weight

    facts = [_prove(reasoner, step) for step in reasoner.steps if get_news(step)]
    return min((fact for fact in facts if len(fact.turns) > 1), key=rank, default=None)


def _weigh(step: Step) -> int:
    """Return how hard it is to follow, where a look at one turn is 1."""
    if isinstance(step, Supposition):
        return 2 + sum(map(_weigh, step.chain))
    assert isinstance(step, Deduction)
    quota = step.quota
    if quota.kind is QuotaKind.SWAP or (quota.kind is QuotaKind.OVERLAP and not quota.plus):
        return 2
    return 4 if quota.kind >= QuotaKind.EITHER else 1


def _choose_share(reasoner: Reasoner, told: Sequence[Step]) -> Fact | None:
    groups = {step.digits for step in told if isinstance(step, Share)}
    shares = [share for quota in reasoner.quotas if (share := share_out(quota, reasoner.known))]
    new = [
        share
        for share in shares
        if share.digits not in groups and not _is_in_one_turn(reasoner, share)
    ]
    best = min(new, key=_rank_share, default=None)
    return _prove(reasoner, best) if best else None


def _is_in_one_turn(reasoner: Reasoner, share: Share) -> bool:
    """Return whether one turn says as much by itself."""
    group = ask_all(share.digits)
    known = reasoner.known
    for quota in reasoner.quotas:
        if quota.kind in (QuotaKind.HELD, QuotaKind.REST) and quota.plus & group == group:
            others = quota.plus & ~group & ~known.no
            is_exact = not others & ~known.yes
            if quota.least - others.bit_count() >= share.count and (is_exact or not share.is_exact):
                return True
    return False


def _rank_share(share: Share) -> tuple[bool, int, int]:
    return not share.is_exact, len(share.digits) - share.count, len(share.premises)


def _prove(reasoner: Reasoner, step: Step) -> Fact:
    return Fact(step, prune(reasoner.steps, step.needs))
