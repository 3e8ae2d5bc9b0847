"""One deduction from one quota: it is full, or it needs all that is left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import TypeVar

from bulls_cows.solver.reasons.knowledge import Claim, Knowledge, answer, ask
from bulls_cows.solver.reasons.quotas import Quota, QuotaKind


@dataclass(frozen=True)
class Step:
    """It follows from the rules, the turns that it cites and its premises, and nothing else."""

    turns: tuple[int, ...]
    premises: tuple[Claim, ...]
    needs: frozenset[Claim]  # The earlier conclusions from which the premises are known.
    conclusions: tuple[Claim, ...]


@dataclass(frozen=True)
class Deduction(Step):
    """One step of reasoning: what follows from a quota and from some known claims.

    With no conclusions, it shows that its premises cannot all be true.
    """

    quota: Quota
    is_full: bool

    @property
    def effort(self) -> int:
        """How many things a reader must hold in mind."""
        compared = self.quota.plus | self.quota.minus if len(self.turns) > 1 else 0
        return len(self.premises) + compared.bit_count()


@dataclass(frozen=True)
class Share(Step):
    """So many of these digits are in, though nobody can say which."""

    quota: Quota
    digits: str
    count: int
    is_exact: bool  # Otherwise there may be more.


@dataclass(frozen=True)
class Supposition(Step):
    supposed: Claim
    chain: tuple[Deduction, ...]  # It ends in a clash.


AnyStep = TypeVar("AnyStep", bound=Step)


def deduce(quota: Quota, known: Knowledge) -> Deduction | None:
    if quota.kind is QuotaKind.COWS:
        return _spend_cows(quota, known)
    if quota.kind is QuotaKind.EITHER:
        return _bar_either_way(quota, known)
    _, _, plus, minus, least, most = quota
    yes = known.yes
    no = known.no
    lowest = (plus & yes).bit_count() - (minus & ~no).bit_count()
    highest = (plus & ~no).bit_count() - (minus & yes).bit_count()
    is_clash = lowest > most or highest < least
    if not is_clash and (lowest == highest or (lowest < most and highest > least)):
        return None
    is_full = lowest >= most
    denied, affirmed = (plus, minus) if is_full else (minus, plus)
    premises = [*answer(denied & yes, True), *answer(affirmed & no, False)]
    if quota.kind is QuotaKind.PLACE and not is_full:
        premises = _shorten(premises, known)
    unknown = 0 if is_clash else ~(yes | no)
    conclusions = [*answer(affirmed & unknown, True), *answer(denied & unknown, False)]
    return _write_down(quota, known, premises, conclusions, is_full)


def share_out(quota: Quota, known: Knowledge) -> Share | None:
    """Tell from a comparison of two turns how many are in on one side of it."""
    if quota.kind not in (QuotaKind.SWAP, QuotaKind.OVERLAP) or quota.least != quota.most:
        return None
    unknown = ~(known.yes | known.no)
    so_far = (quota.plus & known.yes).bit_count() - (quota.minus & known.yes).bit_count()
    if quota.least == so_far:
        return None
    side, other = (quota.plus, quota.minus) if quota.least > so_far else (quota.minus, quota.plus)
    is_exact = not other & unknown
    outside = (side | other if is_exact else side) & known.no
    premises = (*answer((side | other) & known.yes, True), *answer(outside, False))
    digits = "".join(claim.digit for claim in answer(side & unknown, True))
    needs = frozenset(map(known.get_source, premises))
    count = abs(quota.least - so_far)
    return Share(quota.turns, premises, needs, (), quota, digits, count, is_exact)


def prune(steps: Sequence[AnyStep], goals: frozenset[Claim]) -> list[AnyStep]:
    """Keep only the steps that the goals rest on, and only the bars from places that are used."""
    wanted = set(goals)
    kept = []
    for step in reversed(steps):
        if not wanted.isdisjoint(step.conclusions):
            used = tuple(
                claim for claim in step.conclusions if claim in wanted or not is_bar(claim)
            )
            kept.append(replace(step, conclusions=used))
            wanted -= set(step.conclusions)
            wanted |= step.needs
    return kept[::-1]


def put_in_order(steps: Sequence[Step]) -> list[Step]:
    """Keep back a step that only bars digits from places, until another needs it."""
    ordered: list[Step] = []

    def add(step: Step) -> None:
        if step not in ordered:
            for earlier in steps[: steps.index(step)]:
                if not step.needs.isdisjoint(earlier.conclusions):
                    add(earlier)
            ordered.append(step)

    for step in sorted(steps, key=lambda step: all(map(is_bar, step.conclusions))):
        add(step)
    return ordered


def is_bar(claim: Claim) -> bool:
    return claim.place is not None and not claim.holds


def get_worth(claim: Claim) -> int:
    """Return roughly how much it tells."""
    if claim.place is None:
        return 4 if claim.holds else 3
    return 8 if claim.holds else 1


def _spend_cows(quota: Quota, known: Knowledge) -> Deduction | None:
    """Once a turn's cows are accounted for, each of its other digits is a bull or is out."""
    bulls = list(answer(quota.minus, True))
    cows = [bull for bull in bulls if known.yes & ask(bull.digit) and known.knows(bull.denied())]
    if len(cows) < quota.most:
        return None
    premises = [claim for cow in cows for claim in (Claim(cow.digit), cow.denied())]
    if len(cows) > quota.most:
        return _write_down(quota, known, premises, [], is_full=True)
    for bull in bulls:
        is_in = Claim(bull.digit)
        if known.knows(is_in) and known.is_open(bull):
            return _write_down(quota, known, [*premises, is_in], [bull], is_full=True)
        if known.knows(bull.denied()) and known.is_open(is_in):
            premises.append(bull.denied())
            return _write_down(quota, known, premises, [is_in.denied()], is_full=True)
    elsewhere = [
        Claim(bull.digit, place, holds=False)
        for bull in bulls
        for place in range(known.rules.length)
        if place != bull.place and bull not in cows and not known.rules.repeats
    ]
    bars = list(filter(known.is_open, elsewhere))
    return _write_down(quota, known, premises, bars, is_full=True) if bars else None


def _bar_either_way(quota: Quota, known: Knowledge) -> Deduction | None:
    """One of these digits in another's place would spoil two bulls, and only one can be spared."""
    possible = quota.plus & ~known.no
    if possible.bit_count() != quota.least + 1:
        return None
    bulls = list(answer(possible & ~known.yes, True))
    crossed = [Claim(bull.digit, other.place, False) for bull, other in permutations(bulls, 2)]
    bars = list(filter(known.is_open, crossed))
    premises = list(answer(quota.plus & known.no, False))
    return _write_down(quota, known, premises, bars, is_full=False) if bars else None


def _shorten(bars: list[Claim], known: Knowledge) -> list[Claim]:
    """Once all the digits are known, nobody needs to hear that the others are out."""
    inside = [Claim(digit) for digit in known.rules.digits if known.knows(Claim(digit))]
    if len(inside) < known.rules.length:
        return bars
    return inside + [bar for bar in bars if Claim(bar.digit) in inside]


def _write_down(
    quota: Quota, known: Knowledge, premises: list[Claim], conclusions: list[Claim], is_full: bool
) -> Deduction:
    """A bar is better told by its cause: "3 is out", and not "3 is not first"."""
    sources = [known.get_source(claim) for claim in premises]
    told = (
        source if is_bar(claim) else claim for claim, source in zip(premises, sources, strict=True)
    )
    return Deduction(
        quota.turns,
        tuple(dict.fromkeys(told)),
        frozenset(sources),
        tuple(conclusions),
        quota,
        is_full,
    )
