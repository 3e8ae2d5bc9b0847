"""The sentences always come in the same order.
This version follows the order of the list.
Check the whole message for ["size", "number"].
"""

from mygame.get_formatted_errors_message import SENTENCES


def get_formatted_errors_message(errors: list[str]) -> str:
    return " ".join(SENTENCES[error] for error in errors)
