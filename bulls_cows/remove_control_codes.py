"""Make a player's own text, such as a name, safe to print on a terminal."""

import re

_CONTROL_CODES = re.compile(
    r"""
      (?:\x1b\[|\x9b) [0-?]* [ -/]* [@-~]           # colours, cursor moves, clearing the screen
    | \x1b[\]PX^_] [^\x07\x1b]* (?:\x07|\x1b\\)     # window titles and links
    | \x1b [ -/]* [0-~]                             # other escape sequences
    | [\x00-\x1f\x7f-\x9f\ud800-\udfff]             # single control codes, and broken text
    | [\ufeff\u200b\u202a-\u202e\u2066-\u2069]      # invisible, or reorders the line
    """,
    re.VERBOSE,
)


def remove_control_codes(text: str) -> str:
    r"""Return the text as one trimmed line that cannot give orders to a terminal.

    >>> remove_control_codes("\x1b[2JJane ")
    'Jane'
    """
    return _CONTROL_CODES.sub("", text.replace("\t", " ")).strip()
