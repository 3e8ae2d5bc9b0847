"""Understand a score, however the player writes it."""

import re

from bulls_cows.get_formatted_errors_message import get_formatted_errors_message
from bulls_cows.is_secret_number_valid import is_secret_number_valid
from bulls_cows.normalize_guess import normalize_guess
from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Rules, Score, Turn
from bulls_cows.solver.codes import get_codebook
from bulls_cows.solver.words import describe_score

_NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_COUNT, _UNIT, _GAP = "([0-9]{1,3})", "(bull|cow|[abc])s?", r"(?:[ ,;/&+、،‐‑-]|and)"
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


class AnswerError(Exception):
    """The message says what was wrong, and what to type."""


def tidy(text: str) -> str:
    """Like normalize_guess, but `1 2` stays two numbers."""
    chars = (" " if char.isspace() else normalize_guess(char) for char in text)
    return " ".join("".join(chars).translate(_FULL_WIDTH).lower().split())


def read_turn(text: str, rules: Rules) -> Turn:
    typed, equals, score = tidy(text).partition("=")
    if not equals:
        raise AnswerError("Write a turn as its guess, =, and its score, such as 1234=1,2.")
    guess = normalize_guess(typed)
    if errors := is_secret_number_valid(guess, rules):
        raise AnswerError(get_formatted_errors_message(errors, rules))
    return Turn(guess, read_score(score, guess, rules))


def read_score(text: str, guess: str, rules: Rules) -> Score:
    """Return the score, if some secret could give it to this guess."""
    score = _parse(tidy(text).rstrip(".!"), rules.length)
    codebook = get_codebook(rules)
    if not codebook.fits(Turn(guess, score), codebook.secrets).any():
        raise AnswerError(f"No code can score {describe_score(score)} for {guess} in this game.")
    return score


def _parse(text: str, length: int) -> Score:
    if text in ("0", "none", "nothing"):
        return Score(0, 0)
    if text in ("correct", "right"):
        return Score(length, 0)
    text = re.sub("[a-z]+", lambda word: str(_NUMBERS.get(word[0], word[0])), text)
    if pair := re.fullmatch(f"{_COUNT}{_GAP}+{_COUNT}", text) or re.fullmatch(r"(\d)(\d)", text):
        return Score(int(pair[1]), int(pair[2]))
    counts = _get_counts(text)
    if len(counts) == 1 and counts[0][0] == "b" and (count := counts[0][1]):
        raise AnswerError(
            f"Is that {pluralize(count, 'bull')}, or {pluralize(count, 'cow')} as in 0A{count}B? "
            f"Type {count},0 or 0,{count}."
        )
    # In the A/B notation, A counts the bulls and B the cows.
    b_means = "cows" if "a" in dict(counts) else "bulls"
    meanings = {"a": "bulls", "bull": "bulls", "b": b_means, "c": "cows", "cow": "cows"}
    named = {meanings[unit]: count for unit, count in counts}
    if not counts or len(named) < len(counts):
        raise AnswerError("Please give the bulls and then the cows, such as 1,2.")
    return Score(named.get("bulls", 0), named.get("cows", 0))


def _get_counts(text: str) -> list[tuple[str, int]]:
    """Read `1 bull 2 cows`, or `bulls: 1, cows: 2`, as pairs of unit and count."""
    for part, step in (f"{_COUNT} ?{_UNIT}", -1), (f"{_UNIT}:? ?{_COUNT}", 1):
        if re.fullmatch(f"{part}(?:{_GAP}*{part})?", text):
            pairs = (pair[::step] for pair in re.findall(part, text.replace("and", " ")))
            return [(unit, int(count)) for unit, count in pairs]
    return []
