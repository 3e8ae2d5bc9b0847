"""Spaces, commas and hyphens all separate digits.
This version knows only two of them.
Draw the separator with st.sampled_from(" ,-"), or just try "12,34".
"""

import re


def normalize_guess(text: str) -> str:
    return re.sub(r"(?<=\d)[ -]+(?=\d)", "", text.strip())
