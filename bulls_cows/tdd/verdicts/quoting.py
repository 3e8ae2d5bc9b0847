"""Put a learner's own text into Markdown, so that it stays text."""

import re

from bulls_cows.remove_control_codes import remove_control_codes


def as_text(text: str) -> str:
    """An underscore within a word is no markup, and test names are easier to read without more."""
    markup = r"[\\`*\[\]<>&#|~]|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(markup, r"\\\g<0>", remove_control_codes(text))


def as_code(text: str) -> str:
    return f"`{remove_control_codes(text).replace('`', '?')}`"


def either(paths: list[str]) -> str:
    return " or ".join(map(as_code, paths))


def name_a_few(names: list[str], most: int) -> str:
    """Name the first ones, and count the rest.

    >>> name_a_few(["Ann", "Bob", "Cy", "Di"], 2)
    'Ann, Bob and 2 more'
    """
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def as_block(text: str) -> str:
    """The fence is longer than any run of backticks inside it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([fence, *map(keep_indented, text.split("\n")), fence])


def keep_indented(line: str) -> str:
    """Take out control codes, but not the spaces in front."""
    indent = len(line) - len(line.lstrip(" "))
    return (" " * indent + remove_control_codes(line)).rstrip()
