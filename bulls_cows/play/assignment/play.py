"""The assignment, part three: play. Its wording is fixed, down to "1 bulls"."""

from collections.abc import Callable, Iterator

from bulls_cows.get_bulls_and_cows_count import get_bulls_and_cows_count
from bulls_cows.play.assignment.get_guess import get_guess
from bulls_cows.play.dialogue.is_yes import is_yes


def play(
    prompt: Callable[[str], str], output: Callable[[str], object], codes: Iterator[str]
) -> None:
    """Play one round for each code, until the player stops."""
    output("Welcome to “Bulls and Cows”")
    while _play_round(prompt, output, next(codes)):
        output("")
        if not is_yes(prompt("Enter 'y' to play again: ")):
            break
    output("")


def _play_round(prompt: Callable[[str], str], output: Callable[[str], object], code: str) -> bool:
    """Return True when the code is found, or False if the player quits."""
    output("Number to guess: ???")
    while guess := get_guess(prompt, output):
        bulls, cows = get_bulls_and_cows_count(code, guess)
        if guess == code:
            output(f"{bulls} bulls - {code} is Correct!")
            return True
        output(f"{bulls} bulls")
        output(f"{cows} cows")
    output(f"Number to guess: {code}")
    return False
