"""What one turn says, or two together, in words.

A count is spelt out, so that it is not taken for a digit. All that is said of a step is worked out
from its quota and its premises, which are what the solver checked.
"""

from collections.abc import Sequence

from bulls_cows.play.coach.claims import name_places
from bulls_cows.play.dialogue.phrases import join_words, name_digits
from bulls_cows.rules import Rules, Turn
from bulls_cows.solver.reasons.knowledge import Claim, Knowledge, answer, ask_all
from bulls_cows.solver.reasons.quotas import Quota, QuotaKind, count_held
from bulls_cows.solver.reasons.steps import Deduction, Share, is_bar

COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Clues:
    """Puts into words what one turn says about the secret, or two turns together."""

    def __init__(self, rules: Rules, turns: Sequence[Turn]) -> None:
        self._rules = rules
        self._turns = turns
        self._places = _count(rules.length, "place")

    def tell(self, step: Deduction) -> list[str]:
        """Return sentences without their capitals and stops. A rule of the game may need none."""
        quota = step.quota
        known = Knowledge(self._rules, step.premises)
        match quota.kind:
            case QuotaKind.DIGIT | QuotaKind.PLACE:
                return []
            case QuotaKind.COWS:
                return self._tell_cows(step, known)
            case QuotaKind.EITHER:
                return self._tell_either(quota, known)
            case QuotaKind.SWAP:
                return [self._tell_swap(quota)]
            case QuotaKind.BULL_SWAP:
                return [self._tell_bull_swap(quota)]
            case QuotaKind.BULL_OVERLAP:
                return self._tell_bull_overlap(quota)
            case QuotaKind.OVERLAP if step.is_full:
                return self._tell_too_few(step, known)
            case QuotaKind.OVERLAP:
                return self._tell_too_many(step, known)
        return [self._tell_count(step)]

    def tell_share(self, share: Share) -> list[str]:
        quota = share.quota
        if quota.kind is QuotaKind.SWAP:
            return [self._tell_swap(quota)]
        known = Knowledge(self._rules, share.premises)
        if ask_all(share.digits) & quota.plus:
            that = _add_to_that(quota.minus & known.yes)
            return [
                self._tell_sum(quota),
                f"{that} is too many for {self._places}, so some must count for both",
                f"they share only {_name(quota.plus)}",
            ]
        twice = quota.plus & known.yes
        clues = [self._tell_sum(quota, twice)]
        if maybe_twice := quota.plus & ~(known.yes | known.no):
            held = sum(count_held(self._turns[number - 1]) for number in quota.turns)
            most = _count(held - twice.bit_count(), "digit")
            clues.append(
                f"that makes {most}, or fewer if {_name(maybe_twice, 'or')} counts for both"
            )
        return [*clues, f"the rest must come from the digits in neither turn: {_name(quota.minus)}"]

    def _tell_count(self, step: Deduction) -> str:
        quota = step.quota
        only = "only " if step.is_full and quota.most else ""
        if quota.kind is QuotaKind.LENGTH:
            return f"the number has {only}{_count(self._rules.length, 'digit')}"
        [number] = quota.turns
        turn = self._name_turn(number)
        if quota.kind is QuotaKind.BULLS:
            return f"{turn} has {only}{_count(quota.most, 'bull')}"
        held = _count(count_held(self._turns[number - 1]), "right digit")
        if quota.kind is QuotaKind.REST and quota.most:
            others = _count(quota.most, "digit")
            return f"{turn} has {held}, which leaves {only}{others} to come from outside it"
        return f"{turn} has {only}{held}"

    def _tell_cows(self, step: Deduction, known: Knowledge) -> list[str]:
        quota = step.quota
        only = "only " if quota.most else ""
        clue = f"{self._name_turn(quota.turns[0])} has {only}{_count(quota.most, 'cow')}"
        misplaced = answer(quota.minus & known.no, True)
        cows = [claim.digit for claim in misplaced if known.knows(Claim(claim.digit))]
        if not step.conclusions:
            what = "one" if len(cows) == 1 else "cows"
            return [f"{clue}, and {name_digits(cows)} would be {what}"]
        if cows:
            clue += f": {name_digits(cows)}"
        if not is_bar(step.conclusions[0]):
            return [clue]
        moved = name_digits((claim.digit for claim in step.conclusions), "or")
        cow = "another cow" if cows else "a cow"
        return [clue, f"if {moved} stood in a different place, it would be {cow}"]

    def _tell_either(self, quota: Quota, known: Knowledge) -> list[str]:
        turn = self._name_turn(quota.turns[0])
        possible = sorted(answer(quota.plus & ~known.no, True), key=lambda claim: claim.place or 0)
        digits = join_words(claim.digit for claim in possible)
        return [
            f"{turn} has {_count(quota.least, 'bull')}, which must be among {digits}",
            "if one of those took another's place, neither would be a bull",
        ]

    def _tell_swap(self, quota: Quota) -> str:
        old, new = map(self._name_turn, quota.turns)
        change = _compare(quota.most, "right digit")
        return (
            f"{new} has {change} {old}, with {_name(quota.plus)} in place of {_name(quota.minus)}"
        )

    def _tell_bull_swap(self, quota: Quota) -> str:
        old, new = map(self._name_turn, quota.turns)
        change = _compare(quota.most, "bull")
        return f"{new} has {change} {old}, and differs only in {_name_places(quota.plus)}"

    def _tell_bull_overlap(self, quota: Quota) -> list[str]:
        first, second = (self._turns[number - 1].score.bulls for number in quota.turns)
        old, new = map(self._name_turn, quota.turns)
        differing = self._rules.length - quota.plus.bit_count()
        return [
            f"{old} and {new} have {first} + {second} bulls",
            f"they differ in {_count(differing, 'place')}, which can give only {COUNTS[differing]}",
            f"the rest come from {_name_places(quota.plus)}, where a bull counts for both turns",
        ]

    def _tell_too_many(self, step: Deduction, known: Knowledge) -> list[str]:
        """The two turns hold so many digits that no other has room."""
        quota = step.quota
        that = _add_to_that(quota.minus & known.yes)
        result = f"fills the {self._places}"
        if not step.conclusions:
            result = f"is too many for {self._places}"
        elif twice := quota.plus & ~known.no:
            result = f"fits only with {_name(twice)} counting for both, and then it {result}"
        return [self._tell_sum(quota), f"{that} {result}"]

    def _tell_too_few(self, step: Deduction, known: Knowledge) -> list[str]:
        """The two turns hold so few digits that every other is needed."""
        quota = step.quota
        others = quota.minus & ~known.no
        result = "just enough" if step.conclusions else "too few"
        proviso = ", if no other counts for both" if quota.plus & ~(known.yes | known.no) else ""
        return [
            self._tell_sum(quota, twice=quota.plus & known.yes),
            f"outside them, {f'only {_name(others)}' if others else 'no digit'} can be in",
            f"that is {result} for the {self._places}{proviso}",
        ]

    def _tell_sum(self, quota: Quota, twice: int = 0) -> str:
        first, second = (count_held(self._turns[number - 1]) for number in quota.turns)
        old, new = map(self._name_turn, quota.turns)
        verb = "have" if quota.plus else "share no digit, and have"
        both = f", with {_name(twice)} counting for both" if twice else ""
        return f"{old} and {new} {verb} {first} + {second} right digits{both}"

    def _name_turn(self, number: int) -> str:
        return f"turn {number} ({self._turns[number - 1].guess})"


def _add_to_that(questions: int) -> str:
    return f"with {_name(questions)}, that" if questions else "that"


def _name(questions: int, word: str = "and") -> str:
    return name_digits([claim.digit for claim in answer(questions, True)], word)


def _name_places(questions: int) -> str:
    places = {claim.place or 0 for claim in answer(questions, True)}
    return f"the {name_places(places)} {'place' if len(places) == 1 else 'places'}"


def _count(count: int, noun: str) -> str:
    return f"{COUNTS[count]} {noun}{'' if count == 1 else 's'}"


def _compare(gain: int, noun: str) -> str:
    if gain == 0:
        return f"as many {noun}s as"
    return f"{_count(abs(gain), noun)} {'more' if gain > 0 else 'fewer'} than"
