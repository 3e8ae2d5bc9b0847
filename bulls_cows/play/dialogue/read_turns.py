"""Cut a game into its turns, as people post it: a turn runs from its guess to the next guess."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bulls_cows.play.dialogue.read_score import AnswerError, find_readings, tidy
from bulls_cows.play.dialogue.read_turn import TURN_LABELS, read_turn, strip_labels, take_apart
from bulls_cows.rules import Rules, Turn

MOST_TURNS = 1_000
MOST_LINES = 10_000
LONGEST_TURN = 1_000


def read_arguments(arguments: Sequence[str], rules: Rules) -> list[Turn]:
    """A shell splits `1234 1 bull` into words, so those are joined. A quoted text starts a line."""
    pieces = (f"\n{text}" if len(text.split()) > 1 else f" {text}" for text in arguments)
    return read_lines("".join(pieces).splitlines(), rules)


def read_lines(lines: Iterable[str], rules: Rules) -> list[Turn]:
    turns = []
    for text in _gather(lines, rules.length):
        try:
            turns.append(read_turn(text, rules))
        except AnswerError as error:
            raise AnswerError(f"{text!r}: {error}") from None
    return turns


def _gather(lines: Iterable[str], length: int) -> list[str]:
    """Return the text of each turn."""
    texts: list[str] = []
    for number, line in enumerate(lines):
        if number == MOST_LINES:
            raise AnswerError(f"That is over {MOST_LINES:,} lines, which is the limit.")
        for piece in _split(tidy(line), length):
            if _is_heading(piece, length):
                continue
            if texts and _is_score_of(texts[-1], piece, length):
                texts[-1] = _check_size(f"{texts[-1]} {piece}")
            else:
                texts.append(piece)
            if len(texts) > MOST_TURNS:
                raise AnswerError(f"That is over {MOST_TURNS:,} turns, which is the limit.")
    return texts


def _split(line: str, length: int) -> Iterator[str]:
    """One line may hold a whole game. The next turn can start once this one has a score."""
    labelled = rf"(?:{TURN_LABELS})[ :#]*(?=\d)"
    announced = rf"\d(?:[ ,-]?\d){{{length - 1}}} ?[=:]"
    longer_than_a_score = r"\d(?:-?\d){2,}\b(?! left)"
    start = 0
    for found in re.finditer(rf"(?i)\b(?:{labelled}|{announced}|{longer_than_a_score})", line):
        so_far = _check_size(line[start : found.start()].strip())
        if all(take_apart(so_far, length)):
            yield so_far
            start = found.start()
    yield _check_size(line[start:])


def _check_size(text: str) -> str:
    if len(text) > LONGEST_TURN:
        raise AnswerError(f"A turn is over {LONGEST_TURN:,} characters, which is the limit.")
    return text


def _is_heading(piece: str, length: int) -> bool:
    if length > 2 and re.fullmatch(rf"(?i)\W*(?:{TURN_LABELS})[ #]*\d\d?\W*", piece):
        return True
    words = re.findall(r"[^-+#=: ]+", strip_labels(piece))
    if words == ["cows", "bulls"]:  # Its rows would be read the wrong way round.
        raise AnswerError(f"{piece!r}: The bulls must come before the cows. Swap the columns.")
    return words in ([], ["bulls"], ["cows"], ["bulls", "cows"], ["bulls", "and", "cows"])


def _is_score_of(turn: str, piece: str, length: int) -> bool:
    """A score may be on the line after its guess, or on two: `Bulls: 1` and then `Cows: 2`."""
    guess, score = take_apart(turn, length)
    if length <= 2:  # Such a guess looks like a score.
        return bool(guess and not score)
    next_guess, rest = take_apart(piece, length)
    return bool(guess and not next_guess and (not score or find_readings(rest, length)))
