"""Plain digits are left alone.
This version drops zeros from the front.
Try any string of digits, or just "0123".
"""

from mygame.normalize_guess import normalize_guess as correct


def normalize_guess(text: str) -> str:
    return correct(str(int(text)) if text.isdecimal() else text)
