"""Say in which way a test has failed. Tests that fail in one way are likely to have one cause."""

import ast
import re
from contextlib import suppress

from bulls_cows.tdd.running.outcome import Error, Failure

# pytest's words for `assert got == wanted`, and those of unittest and of a built-in lesson's rules.
COMPARISON = re.compile(r"(?:assert|AssertionError:) (?!assert )(.+?) (?:==|!=|is) (.+)")
WORDED = re.compile(r"and it (?:gave|said|went on to) .*")
VALUE = re.compile(r"""'[^']*'|"[^"]*"|\d+""")


def get_way(failure: Failure) -> str:
    """Return a text that is the same for failures of one kind, whatever the input was.

    That is the same error from the same line, the same wrong result, a result of the same wrong
    type, or a number that is off by the same amount.
    """
    first_line = failure.text.partition("\n")[0]
    if failure.error is not Error.ASSERTION:
        places = [line for line in failure.lines if line.file.startswith("mygame/")]
        return f"{VALUE.sub('', first_line)} {places[-1:]}"
    if worded := WORDED.search(failure.text):
        return worded[0]
    if comparison := COMPARISON.search(first_line):
        return _say_difference(*comparison.groups())
    return first_line


def _say_difference(got_source: str, wanted_source: str) -> str:
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        got = ast.literal_eval(got_source)
        if got is None:
            return got_source
        wanted = ast.literal_eval(wanted_source.partition(" ± ")[0])
        if {type(got), type(wanted)} <= {int, float}:
            return f"off by {got - wanted:.6g}"
        if type(got) is not type(wanted):
            return f"a {type(got).__name__} for a {type(wanted).__name__}"
    return got_source
