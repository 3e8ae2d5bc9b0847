"""A hyphen is dropped only between two digits.
This version turns a negative number into a valid guess.
Put "-" in front of any code. It should come back unchanged.
"""

import re


def normalize_guess(text: str) -> str:
    return re.sub(r"[ ,-]+(?=\d)", "", text.strip())
