"""Forgive the many ways in which people type a number."""

import re
import unicodedata

# White space, commas and hyphens, in several scripts, with a digit on each side.
_SEPARATORS = re.compile(r"(?<=[0-9])[\s,，、،\-－‐‑]+(?=[0-9])")


def normalize_guess(text: str) -> str:
    """Tidy what was typed, without judging it.

    >>> normalize_guess(" 1-2, ３４ ")
    '1234'
    """
    # Category Cf holds the invisible characters that come along with pasted text.
    visible = (char for char in text if unicodedata.category(char) != "Cf")
    plain = "".join(str(int(char)) if char.isdecimal() else char for char in visible)
    return _SEPARATORS.sub("", plain.strip())
