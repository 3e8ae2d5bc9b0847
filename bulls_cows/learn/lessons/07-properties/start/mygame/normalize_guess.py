import re


def normalize_guess(text: str) -> str:
    text = text.strip(" ")
    if text.isdecimal():
        text = str(int(text))
    return re.sub(r"(\d)[ ,-](\d)", r"\1\2", text)
