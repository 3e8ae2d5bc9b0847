"""Take the turns of a game from the arguments, or from standard input."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from bulls_cows.cli.parser import UsageError
from bulls_cows.rules import Rules, Turn
from bulls_cows.terminal.keyboard import PipeReader, UnreadableLineError


def get_turns(args: Namespace, rules: Rules) -> list[Turn]:
    # These need NumPy, and the command checks for that first.
    from bulls_cows.play.dialogue.read_score import AnswerError
    from bulls_cows.play.dialogue.read_turns import read_arguments, read_lines

    try:
        if args.operands != ["-"]:
            return read_arguments(args.operands, rules)
        if turns := read_lines(_read_input(), rules):
            return turns
    except AnswerError as error:
        # Only now, since a score may start with a hyphen too, as in 1234 -bcc.
        if flags := [word for word in args.operands if re.fullmatch(r"-[a-zA-Z]+", word)]:
            args.refuse_unknown(flags)
        raise UsageError(str(error)) from None
    raise UsageError("there is no turn in the input")


def _read_input() -> Iterator[str]:
    reader = PipeReader()
    with suppress(EOFError):
        while sys.stdin is not None:
            try:
                yield reader.read("")
            except UnreadableLineError as error:
                raise UsageError(
                    f"a line of the input cannot be a turn: it {error.fault}"
                ) from None
