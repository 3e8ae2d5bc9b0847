"""One of anything has no s, in every sentence.
This version gets that wrong for a bull, but only when there are cows too.
Check the whole sentence for 1 bull and 2 cows.
"""

from mygame.get_formatted_bulls_and_cows_response import (
    get_formatted_bulls_and_cows_response as correct,
)


def get_formatted_bulls_and_cows_response(bulls: int, cows: int) -> str:
    return correct(bulls, cows).replace("1 bull and", "1 bulls and")
