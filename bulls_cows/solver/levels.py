"""Opponents of three strengths. The weaker ones guess at random, and overlook clues."""

from collections.abc import Sequence
from random import Random

from bulls_cows.rules import Rules, Turn
from bulls_cows.solver.codes import get_codebook
from bulls_cows.solver.next_guess import get_next_guess

CHANCE_TO_OVERLOOK = {"easy": 0.38, "normal": 0.04}  # Tuned for means of 7 and 5.5 guesses.


def get_guess_at_level(level: str, rules: Rules, turns: Sequence[Turn], rng: Random) -> str:
    if level == "perfect":
        return get_next_guess(rules, turns)
    while True:
        heeded = [turn for turn in turns if rng.random() >= CHANCE_TO_OVERLOOK[level]]
        candidates = get_codebook(rules).narrow(heeded)
        guess = candidates.text(int(rng.random() * len(candidates)))
        if all(guess != turn.guess for turn in turns):
            return guess
