"""Claims about digits, in words: "1 and 3 are out, and 5 is in but not first"."""

from collections.abc import Iterable, Sequence

from bulls_cows.play.dialogue.phrases import join_words, say_of
from bulls_cows.solver.reasons.knowledge import Claim

PLACES = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
)


def say_claims(claims: Sequence[Claim]) -> str:
    placed = [(claim.place, claim.digit) for claim in claims if claim.holds]
    at = sorted((place, digit) for place, digit in placed if place is not None)
    inside = {digit for place, digit in placed if place is None} - {digit for _, digit in at}
    outside = {claim.digit for claim in claims if claim.place is None and not claim.holds}
    bars: dict[str, list[int]] = {}
    for digit, place, holds in claims:
        if place is not None and not holds:
            bars.setdefault(digit, []).append(place)
    alike: dict[str, list[str]] = {}  # Digits of which the same is said.
    for digit in sorted(inside - bars.keys()):
        alike.setdefault("in", []).append(digit)
    for digit in sorted(outside):
        alike.setdefault("out", []).append(digit)
    for place, digit in at:
        alike[PLACES[place]] = [digit]
    for digit, places in sorted(bars.items(), key=lambda bar: min(bar[1])):
        start = "in but not" if digit in inside else "not"
        alike.setdefault(f"{start} {name_places(places, 'or')}", []).append(digit)
    return _join_clauses([say_of(digits, words) for words, digits in alike.items()])


def name_places(places: Iterable[int], word: str = "and") -> str:
    return join_words((PLACES[place] for place in sorted(places)), word)


def _join_clauses(clauses: list[str]) -> str:
    """Where a clause has commas of its own, semicolons keep the clauses apart."""
    if len(clauses) < 2:
        return "".join(clauses)
    mark = "; " if len(clauses) > 2 and any(" and " in clause for clause in clauses) else ", "
    return f"{mark.join(clauses[:-1])}{mark}and {clauses[-1]}"
