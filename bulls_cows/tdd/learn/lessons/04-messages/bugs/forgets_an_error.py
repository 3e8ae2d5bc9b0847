"""Each of the four errors has a sentence.
This version has lost one of them.
Check the message for ["unique"].
"""

from mygame.get_formatted_errors_message import get_formatted_errors_message as correct


def get_formatted_errors_message(errors: list[str]) -> str:
    return correct([error for error in errors if error != "unique"])
