import re


def normalize_guess(text: str) -> str:
    text = text.strip(" ")
    return re.sub(r"(\d)[ ,-](\d)", r"\1\2", text)
