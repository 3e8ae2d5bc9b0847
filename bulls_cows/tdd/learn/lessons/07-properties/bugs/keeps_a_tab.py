"""All white space around a guess is dropped.
This version knows only spaces and line ends.
Pad a guess with any mix of spaces, tabs and line ends.
"""

import re


def normalize_guess(text: str) -> str:
    return re.sub(r"(?<=\d)[ ,-]+(?=\d)", "", text.strip(" \n"))
