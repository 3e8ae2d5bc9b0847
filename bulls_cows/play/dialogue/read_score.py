"""Understand a score, however the player writes it. If it has two readings, ask."""

import re

from bulls_cows.normalize_guess import normalize_guess
from bulls_cows.play.dialogue.other_rules import suggest_other_rules
from bulls_cows.play.dialogue.read_clue import read_clue
from bulls_cows.rules import Rules, Score, Turn
from bulls_cows.solver.codes import get_code_space
from bulls_cows.terminal.messages import describe_score, name_bulls, name_cows

_NUMBERS = {"no": 0, "none": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_COUNT = "(?P<count>[0-9]{1,3})"
_UNITS = {  # In Russian too. Where there is an A or an S (strikes), B is for cows (balls).
    "bulls": ("bulls", "bull", "black", "strikes", "strike", "быков", "быка", "бык", "a", "s", "б"),
    "cows": ("cows", "cow", "white", "balls", "ball", "коровы", "корова", "коров", "cs", "c", "к"),
    "either": ("bs", "b"),
}
_MEANINGS = {unit: meaning for meaning, units in _UNITS.items() for unit in units} | {"as": "bulls"}
_UNIT = f"(?P<unit>{'|'.join(sorted(_MEANINGS, key=len, reverse=True))})"
_GAP = r"(?:[ ,;/&+、،‐‑-]|and)"
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


class AnswerError(Exception):
    """The message says what was wrong, and what to type."""


def tidy(text: str) -> str:
    """Like normalize_guess, but `1 2` stays two numbers."""
    chars = (" " if char.isspace() else normalize_guess(char) for char in text)
    return " ".join("".join(chars).translate(_FULL_WIDTH).split())


def read_score(text: str, guess: str, rules: Rules) -> Score:
    """Return the score, if some secret could give it to this guess."""
    readings = find_readings(text, rules.length)
    if not readings:
        raise AnswerError(f"Please give the bulls and then the cows, such as {get_example(rules)}.")
    space = get_code_space(rules)
    possible = [score for score in readings if space.fits(Turn(guess, score), space.secrets).any()]
    if not possible:
        problem = f"No code can score {describe_score(readings[0])} for {guess} in this game."
        other_rules = suggest_other_rules(rules, [Turn(guess, readings[0])])
        raise AnswerError(f"{problem} {other_rules}".strip())
    if len(possible) > 1:
        meanings = ", or ".join(map(_name_briefly, possible))
        answers = " or ".join(f"{bulls},{cows}" for bulls, cows in possible)
        raise AnswerError(f"Is that {meanings}? Type {answers}.")
    return possible[0]


def get_example(rules: Rules) -> str:
    return "1,2" if rules.length > 2 else "1,0"


def find_readings(text: str, length: int) -> list[Score]:
    """Return every score that the text could mean."""
    text = tidy(text).lower()
    if re.fullmatch(r"[bc]+\.*|\.{2,}", text):  # A mark for each, as in the daily's lines to share.
        return [Score(text.count("b"), text.count("c"))]
    text = re.sub(r"\(s\)|\bpegs?\b", "", text).lstrip("()[] ").rstrip(".!()[] ")
    if text in ("0", "none", "nothing", "no bulls or cows"):
        return [Score(0, 0)]
    if text in ("correct", "right"):
        return [Score(length, 0)]
    text = re.sub(r"\ba (?=bull|cow)", "one ", text)
    text = re.sub("[a-z]+", lambda word: str(_NUMBERS.get(word[0], word[0])), text)
    return _read_figures(text) or _read_units(text) or read_clue(text, length)


def _read_figures(text: str) -> list[Score]:
    """Read `1,2`, `12` or `+1 -2`."""
    pair = rf"(\d{{1,3}}){_GAP}+(\d{{1,3}})"
    signed = r"(?=[-−+])(?:\+(\d{1,3}))?[ ,/]*(?:[-−](\d{1,3}))?"
    for form in (pair, r"(\d)(\d)", signed):
        if found := re.fullmatch(form, text):
            return [Score(int(found[1] or 0), int(found[2] or 0))]
    return []


def _read_units(text: str) -> list[Score]:
    """Read `1 bull 2 cows`, `1A2B` or `bulls: 1, cows: 2`."""
    counts = _get_counts(text)
    match counts:
        case [("b" | "bs", count)] if count:
            return [Score(count, 0), Score(0, count)]
    b_means = "cows" if dict(counts).keys() & {"a", "as", "s"} else "bulls"
    named = {_MEANINGS[unit].replace("either", b_means): count for unit, count in counts}
    if not counts or len(named) < len(counts):
        return []
    return [Score(named.get("bulls", 0), named.get("cows", 0))]


def _get_counts(text: str) -> list[tuple[str, int]]:
    """Return pairs of unit and count, if the text holds nothing else."""
    text = text.replace("and", " ")
    for part in (f"{_COUNT} ?{_UNIT}", f"{_UNIT}[ :=]*{_COUNT}"):
        if re.fullmatch(f"#(?:{_GAP}*#)?", re.sub(part, "#", text)) and "#" not in text:
            return [(found["unit"], int(found["count"])) for found in re.finditer(part, text)]
    return []


def _name_briefly(score: Score) -> str:
    if score.bulls and not score.cows:
        return str(name_bulls(score))
    if score.cows and not score.bulls:
        return str(name_cows(score))
    return str(describe_score(score))
