"""The first number is the bulls, and the second the cows.
This version mixes them up when there are both. Equal numbers hide that.
Check the whole sentence for 2 bulls and 1 cow.
"""

from mygame.get_formatted_bulls_and_cows_response import (
    get_formatted_bulls_and_cows_response as correct,
)


def get_formatted_bulls_and_cows_response(bulls: int, cows: int) -> str:
    return correct(cows, bulls) if bulls and cows else correct(bulls, cows)
