"""One of anything has no s.
This version gets that wrong for cows.
Check the whole sentence for 0 bulls and 1 cow.
"""

from mygame.get_formatted_bulls_and_cows_response import (
    get_formatted_bulls_and_cows_response as correct,
)


def get_formatted_bulls_and_cows_response(bulls: int, cows: int) -> str:
    return correct(bulls, cows).replace("1 cow", "1 cows")
