"""The assignment, part two: get a valid guess."""

from collections.abc import Callable

from bulls_cows.is_secret_number_valid import find_errors
from bulls_cows.normalize_guess import normalize_guess
from bulls_cows.play.assignment.get_code import RULES

COMPLAINTS = {
    "required": "“Please enter a guess!”",
    "number": "“You can only enter digits!”",
    "size": "“You can only enter 3 digits!”",
    "unique": "“Each digit must be different!”",
}


def get_guess(prompt: Callable[[str], str], output: Callable[[str], object]) -> str | None:
    """Ask until the guess is valid. Return None if the player quits."""
    while True:
        typed = normalize_guess(prompt("Enter guess: "))
        if typed.lower() == "quit":
            return None
        guess = typed.rjust(RULES.length, "0") if typed else ""
        errors = find_errors(guess, RULES)
        if not errors:
            return guess
        output(COMPLAINTS[errors[0]])
