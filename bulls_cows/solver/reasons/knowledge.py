"""What is known so far: which digits are in, out, at a place or barred from one."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache
from typing import NamedTuple

from bulls_cows.rules import DIGITS, Rules

ROW = 11  # Questions about each digit: is it anywhere, and is it at each of ten places?


class Claim(NamedTuple):
    """A statement about one digit: that it is in the secret or at a place, or is not."""

    digit: str
    place: int | None = None  # From 0. With none, it is about the whole number.
    holds: bool = True

    def denied(self) -> "Claim":
        return self._replace(holds=not self.holds)


def ask(digit: str, place: int | None = None) -> int:
    """Return the bit that stands for a question. Sets of them are quick to count."""
    return 1 << (int(digit) * ROW + (0 if place is None else place + 1))


def ask_all(digits: Iterable[str]) -> int:
    return sum(ask(digit) for digit in set(digits))


def answer(questions: int, holds: bool) -> Iterator[Claim]:
    while questions:
        index = (questions & -questions).bit_length() - 1
        questions &= questions - 1
        digit, column = divmod(index, ROW)
        yield Claim(DIGITS[digit], column - 1 if column else None, holds)


class Knowledge:
    """The claims that are known to be true so far, each with the step that showed it."""

    def __init__(self, rules: Rules, claims: Iterable[Claim] = ()) -> None:
        self.rules = rules
        self.yes = 0
        self.no = 0
        self._learnt: tuple[tuple[int, Claim], ...] = ()  # Each claim, after what it settled.
        if "0" in rules.digits and not rules.leading_zero:
            self.learn(Claim("0", 0, holds=False))
        for claim in claims:
            self.learn(claim)

    def knows(self, claim: Claim) -> bool:
        return bool(ask(claim.digit, claim.place) & (self.yes if claim.holds else self.no))

    def is_open(self, claim: Claim) -> bool:
        return not ask(claim.digit, claim.place) & (self.yes | self.no)

    def learn(self, claim: Claim) -> None:
        """Take in a claim, with what goes without saying: a digit that is out is not first."""
        yes, no = _get_meaning(claim, self.rules.length, self.rules.repeats)
        self._learnt += (((yes | no) & ~(self.yes | self.no), claim),)
        self.yes |= yes
        self.no |= no

    def supposing(self, claim: Claim) -> "Knowledge":
        supposed = copy(self)
        supposed.learn(claim)
        return supposed

    def get_source(self, claim: Claim) -> Claim:
        """Return the claim from which this one was first known."""
        question = ask(claim.digit, claim.place)
        return next(source for settled, source in self._learnt if settled & question)

    def get_placed(self) -> list[Claim]:
        return [claim for claim in answer(self.yes, True) if claim.place is not None]


@cache
def _get_meaning(claim: Claim, length: int, repeats: bool) -> tuple[int, int]:
    """Return the questions that a claim answers with yes, and those that it answers with no."""
    digit, place, holds = claim
    itself = ask(digit, place)
    its_places = sum(ask(digit, other) for other in range(length))
    if not holds:
        return 0, itself | (its_places if place is None else 0)
    if place is None:
        return itself, 0
    rivals = sum(ask(other, place) for other in DIGITS) | (0 if repeats else its_places)
    return itself | ask(digit), rivals & ~itself
