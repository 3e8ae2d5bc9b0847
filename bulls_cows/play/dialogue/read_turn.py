"""Understand one turn, by one rule: it is a guess, and then its score.

Labels, punctuation and the number of the turn are passed over. Nothing else is.
"""

import re

from bulls_cows.get_formatted_errors_message import get_formatted_errors_message
from bulls_cows.is_secret_number_valid import find_errors
from bulls_cows.normalize_guess import normalize_guess
from bulls_cows.play.dialogue.phrases import suggest_option
from bulls_cows.play.dialogue.read_score import (
    AnswerError,
    find_readings,
    get_example,
    read_score,
    tidy,
)
from bulls_cows.rules import Rules, Turn

NUMBER_THEM = (
    "A guess is made of digits. Number the colours or letters first, such as red 1 and blue 2; "
    "Mastermind is --digits 1-6 --repeats."
)
NO_GUESS = "This does not start with a guess. If it is not a turn, leave it out."
TURN_LABELS = "turn|guess|try|attempt|move|round|clue|hint"
_LABELS = (
    rf"\b(?:{TURN_LABELS}|guessed|tried|\d\d?(?:st|nd|rd|th)|first|second|third|fourth|fifth|next|"
    r"reply|score|scored|result|answer|response|feedback|grade|input|output|"
    r"(?:and )?(?:got|gave|gives)|"
    r"i|my|you|your|player|computer|enter(?: a number)?|a(?= guess)|is|was|has|have)\b"
)
_BORDERS = '[|\u2500-\u257f*•`"“”]'
_COMMENT = r"\b(?:\d+ left|not bad|getting there|looking good|sorry|you w[io]n\b).*"
_MARK = r"[-–— #:=>→⇒,;.()\[\]]"
_GAP = "[ ,、،‐‑-]"
_COLOUR = "red|orange|yellow|green|blue|purple|pink|brown|black|white|[🔴🔵⚫⚪⬛⬜🟠-🟫]"


def read_turn(text: str, rules: Rules) -> Turn:
    guess, score = take_apart(text, rules.length)
    if not guess and _has_colours_or_letters(score, rules.length):
        raise AnswerError(NUMBER_THEM)
    if guess and (errors := find_errors(guess, rules)):
        problem = get_formatted_errors_message(errors, rules)
        raise AnswerError(f"{problem} {suggest_option(guess, rules)}".strip())
    if not guess or not score:
        example = f"{_get_example_guess(rules)}={get_example(rules)}"
        form = f"Write a turn as its guess, =, and its score, such as {example}."
        raise AnswerError(form if guess else f"{NO_GUESS} {form}")
    return Turn(guess, read_score(score, guess, rules))


def strip_labels(text: str) -> str:
    text = re.sub(_COMMENT, "", tidy(text).lower())
    return " ".join(re.sub(f"{_BORDERS}|{_LABELS}", " ", text).split())


def take_apart(text: str, length: int) -> tuple[str, str]:
    """Return the guess and the text of its score. Either is "" if it is missing.

    >>> take_apart("Guess 3: 1-2-3-4 => 1 bull,", 4)
    ('1234', '1 bull')
    """
    text = strip_labels(text)
    turn = _drop_turn_number(re.sub(f"^{_MARK}+", "", text), length)
    announced = rf"\d(?:\d|{_GAP})*(?=[=:])"  # 12 34 = ...
    together = rf"\d{{{min(length, 3)},}}"  # 1234, or a guess of the wrong length
    apart = rf"\d(?:{_GAP}+\d){{{length - 1}}}\b"  # 1 2 3 4
    if found := re.match(f"{announced}|{together}|{apart}", turn):
        return normalize_guess(found[0].rstrip(" ,-")), _trim(turn[found.end() :])
    return "", _trim(text)


def _drop_turn_number(text: str, length: int) -> str:
    if re.match(rf"(?:\d{_GAP}*){{{length}}}=", text):  # In `1 234=`, all of it is the guess.
        return text
    if length <= 2:  # Such a guess looks like a turn's number, unless a guess and score follow.
        return re.sub(rf"^\d\d?{_MARK}+(?=\d{{{length}}}(?:\D+\d+){{2}})", "", text)
    return re.sub(rf"^\d\d?(?:/\d\d?)?(?:[.:)]{_MARK}*|(?= ){_MARK}+(?=\d{{3}}))", "", text)


def _trim(score: str) -> str:
    """Drop the punctuation around a score, but not the sign of `-2` or the dots of `....`."""
    return re.sub(rf"^(?:(?![-–—]\d|\.\.){_MARK})+", "", score).rstrip(" ,;:#-")


def _has_colours_or_letters(text: str, length: int) -> bool:
    """Any word is made of letters, so these must stand where a guess would: before a score."""
    if re.match(f"(?:(?:{_COLOUR}){_GAP}*){{2}}", text):
        return True
    letters = re.match(rf"[a-z](?:{_GAP}*[a-z]){{{length - 1}}}\b", text)
    if not letters or find_readings(text, length):
        return False
    return bool(find_readings(_trim(text[letters.end() :]), length))


def _get_example_guess(rules: Rules) -> str:
    zero_last = sorted(rules.digits, key=lambda digit: digit == "0")
    return "".join(zero_last * rules.length)[: rules.length]
