"""Dress up the lines that Game answers with: in styles, and on a terminal with a row in front."""

from bulls_cows.play.dialogue.phrases import say_of
from bulls_cows.round import Round
from bulls_cows.rules import Score
from bulls_cows.terminal.messages import (
    Message,
    describe_score,
    name_bulls,
    name_cows,
    refusal,
    stressed,
    win,
)

LONGEST_RESPONSE = len("Looking good! You have found 2 bulls and 2 cows.")


def style_answer(lines: list[str], score: Score | None, secret: str) -> list[Message]:
    """The score decides how the answer to a guess looks. A guess that was refused has none."""
    first, *rest = lines
    if score is None:
        return [refusal(first)]
    if score.bulls == len(secret):
        return [win(first), *map(Message, rest)]
    return [_put_in(first, name_bulls(score), name_cows(score)), *stress_secret(rest, secret)]


def stress_secret(lines: list[str], secret: str) -> list[Message]:
    return [_put_in(line, stressed(secret)) for line in lines]


def add_row(round_: Round, guess: str, answer: list[Message], width: int) -> list[Message]:
    """Show turn, guess and score in fixed columns. The answer goes beside them if there is room."""
    score = round_.get_score(guess)
    number = round_.guesses[guess]
    bulls = name_bulls(score)
    cows = name_cows(score)
    row = Message(f"{number:2}  ", stressed(guess), "  ", bulls, _get_gap(bulls, "0 bulls"), cows)
    gap = _get_gap(cows, "0 cows")
    if round_.max_guesses:
        row = Message(row, gap, f"{round_.max_guesses - round_.attempts} left")
        gap = "  "
    first, *rest = answer
    if round_.won or len(f"{row}{gap}") + LONGEST_RESPONSE > width:
        return [row, *answer]
    return [Message(row, gap, first), *rest]


def describe_blank(round_: Round, guess: str) -> list[Message]:
    """The game calls it a bad guess, but it is one of the best answers that there are."""
    nothing = Score(0, 0)
    if round_.get_score(guess) != nothing or round_.is_over:
        return []
    return [Message("But ", describe_score(nothing), f" tells a lot: {say_of(guess, 'out')}.")]


def _put_in(line: str, *phrases: Message) -> Message:
    """Game's sentences are plain text. Each phrase takes the place of its own words, if any."""
    parts: list[str | Message] = []
    for phrase in phrases:
        if str(phrase) in line:
            before, _, line = line.partition(str(phrase))
            parts += [before, phrase]
    return Message(*parts, line)


def _get_gap(cell: Message, widest: str) -> str:
    """Return the spaces up to the next column."""
    return "  " + " " * (len(widest) - len(str(cell)))
