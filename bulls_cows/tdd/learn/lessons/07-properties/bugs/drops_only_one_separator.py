"""Every separator between digits is dropped.
This version stops after the first.
Join any digits with spaces, or just try "1 2 3 4".
"""

import re


def normalize_guess(text: str) -> str:
    return re.sub(r"(?<=\d)[ ,-]+(?=\d)", "", text.strip(), count=1)
