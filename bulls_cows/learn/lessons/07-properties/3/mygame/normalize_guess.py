import re


def normalize_guess(text: str) -> str:
    return re.sub(r"(?<=\d)[ ,-]+(?=\d)", "", text.strip())
