"""Phrases that several modes share."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bulls_cows.play.history.record import Record
from bulls_cows.rules import DIGITS, Rules, Turn
from bulls_cows.terminal.messages import Message, describe_score, join_messages, stressed


def join_words(items: Iterable[object], word: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {word} {last}" if others else last


def name_digits(digits: Iterable[str], word: str = "and") -> str:
    """In the order of a keyboard, where 0 comes last."""
    ordered: list[str] = sorted(set(digits), key=lambda digit: int(digit) or 10)
    return join_words(ordered, word)


def say_of(digits: Collection[str], words: str) -> str:
    return f"{name_digits(digits)} {'is' if len(set(digits)) == 1 else 'are'} {words}"


def name_turns(numbers: Sequence[int]) -> str:
    return f"{'turn' if len(numbers) == 1 else 'turns'} {join_words(numbers)}"


def describe_turns(turns: Sequence[Turn]) -> Message:
    """Say what was understood."""
    lines = [
        Message(f"Turn {number}: {guess} scored ", describe_score(score), ".")
        for number, (guess, score) in enumerate(turns, 1)
    ]
    return join_messages("\n", lines)


def describe_record(record: Record) -> str:
    which = f"The daily of {record.day}" if record.day else f"The round of {record.started[:10]}"
    return f"{which}: {record.round.result}. The secret number was {record.round.secret}."


def write_turn(turn: Turn) -> str:
    return f"{turn.guess}={turn.score.bulls},{turn.score.cows}"


def write_rule_options(rules: Rules, given: Rules = Rules()) -> str:
    """Return the options that turn the given rules into these."""
    options = {
        f"--length {rules.length}": rules.length != given.length,
        f"--digits {rules.digits[0]}-{rules.digits[-1]}": rules.digits != given.digits,
        "--repeats": rules.repeats and not given.repeats,
        "--leading-zero": rules.leading_zero and not given.leading_zero,
    }
    return " ".join(option for option, is_needed in options.items() if is_needed)


def suggest_option(code: str, rules: Rules, *, is_secret: bool = False) -> str:
    """Name the options under which a refused code would do, if there are any."""
    if not (code.isascii() and code.isdecimal()) or len(code) > 10:
        return ""
    used = [int(digit) for digit in code + rules.digits]
    wider = replace(
        rules,
        length=len(code),
        digits=DIGITS[min(used) : max(used) + 1],
        repeats=rules.repeats or len(set(code)) < len(code),
        leading_zero=rules.leading_zero or (is_secret and code.startswith("0")),
    )
    return f"If your game allows it, add {write_rule_options(wider, rules)}."


def reveal_secret(secret: str) -> Message:
    return Message("The secret number was ", stressed(secret), ".")
