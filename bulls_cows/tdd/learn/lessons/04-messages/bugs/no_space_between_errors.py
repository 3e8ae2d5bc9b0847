"""Sentences are joined by a space.
This version runs them together.
Check the whole message for ["number", "size"].
"""

from mygame.get_formatted_errors_message import get_formatted_errors_message as correct


def get_formatted_errors_message(errors: list[str]) -> str:
    return correct(errors).replace(". ", ".")
