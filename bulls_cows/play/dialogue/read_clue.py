"""Understand a score that is a sentence, such as "One number is correct and well placed".

The many wordings come down to counts and four words: right, wrong, well_placed and misplaced.
"""

import re

from bulls_cows.rules import Score

_PLACE = "(?:place|position|spot|slot|location|order)(?:s|d|ed)?"
_WELL = "(?:right|correct|proper|exact|well|good|its|their)(?:ly)?"
_BADLY = "(?:wrong|incorrect|improper|bad|different)(?:ly)?"
_FILLER = (
    "digits?|numbers?|is|are|was|were|and|but|yet|also|only|exactly|here|there|the|it|it's|"
    "they|they're|them|that|which|with|of|in|at|on|an?"
)
_REWORDINGS = {  # In this order, so that "the right place" is gone before "right" is looked at.
    f"{_BADLY} {_PLACE}|{_PLACE} {_BADLY}|out of {_PLACE}": "misplaced",
    f"(?:its |their )?{_WELL} {_PLACE}|{_PLACE} {_WELL}|in place": "well_placed",
    "correct|match(?:es)?": "right",
    "incorrect": "wrong",
    "nothing|neither": "0",
    "another|other": "1",
    _FILLER: "",
    "not well_placed": "misplaced",
    "right (?:both|all)": "right",  # Two are right, but both are misplaced.
    "both": "2",
    "everything": "all",
}
_COUNT = r"(?P<count>\d{1,2})"
_KIND = "(?:right )?(?P<kind>well_placed|misplaced|right|wrong)"


def read_clue(text: str, length: int) -> list[Score]:
    """Return every score that the sentence could mean. Its counts must be in figures.

    >>> read_clue("2 are correct, but only 1 is in the right place", 3)
    [Score(bulls=1, cows=1)]
    """
    words = _boil_down(text)
    if words in ("all misplaced", "0 well_placed"):  # Neither says how many are right.
        return [Score(0, cows) for cows in range(length + 1)]
    if words == "0 misplaced":
        return [Score(bulls, 0) for bulls in range(length + 1)]
    counts = _get_counts(words.replace("all", str(length)))
    if counts == {"wrong": length}:
        return [Score(0, 0)]
    if not counts or "wrong" in counts or max(counts.values()) > length:
        return []
    return _get_readings(counts.get("right"), counts.get("well_placed"), counts.get("misplaced"))


def _boil_down(text: str) -> str:
    words = re.sub("[-–—,;:=.!&/()]", " ", text.replace("’", "'").replace("n't", " not"))
    for wordings, meaning in _REWORDINGS.items():
        words = re.sub(rf"\b(?:{wordings})(?![\w'])", meaning, " ".join(words.split()))
    return words


def _get_counts(words: str) -> dict[str, int]:
    """Each part is a count and a kind, in either order. No word may be left over."""
    for part in (f"{_COUNT} {_KIND}", f"{_KIND} {_COUNT}"):
        parts = list(re.finditer(part, words))
        counts = {found["kind"]: int(found["count"]) for found in parts}
        if " ".join(found[0] for found in parts) == words and len(counts) == len(parts):
            return counts
    return {}


def _get_readings(right: int | None, bulls: int | None, cows: int | None) -> list[Score]:
    """A count is None if the sentence does not give it."""
    if right is None:
        return [Score(bulls or 0, cows or 0)]
    splits = [Score(right - misplaced, misplaced) for misplaced in range(right + 1)]
    readings = [s for s in splits if bulls in (None, s.bulls) and cows in (None, s.cows)]
    if bulls is None and cows:  # In "2 right, 1 misplaced", the 2 may all be bulls.
        readings.append(Score(right, cows))
    return readings
