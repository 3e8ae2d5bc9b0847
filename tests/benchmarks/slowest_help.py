"""Print the seconds of the slowest hint, review and puzzle. The arguments are slowest_move.py's.

The player takes a secret that fits three times in four, and otherwise guesses blindly.
"""

import sys
from random import Random
from time import perf_counter
from types import SimpleNamespace

from bulls_cows import Rules
from bulls_cows.play.coach.coach import Coach
from bulls_cows.round import Round
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.levels import Difficulty
from bulls_cows.solver.puzzles import make_puzzle


def get_seconds(action, *arguments):
    start = perf_counter()
    action(*arguments)
    return perf_counter() - start


def time_help(rules, games):
    rng = Random(0)
    space = get_code_space(rules)
    coach = Coach(SimpleNamespace(say=str, show=str))
    hints = []
    reviews = []
    for _ in range(games):
        round_ = Round(space.secrets.text(rng.randrange(len(space.secrets))), rules)
        while not round_.won:
            for action in (coach.hint, coach.hint, coach.explain, coach.explain, coach.hint):
                hints.append(get_seconds(action, round_))
            choices = space.narrow(round_.turns) if rng.random() < 0.75 else space.guesses
            round_.add_guess(choices.text(rng.randrange(len(choices))))
        reviews.append(get_seconds(coach.review, round_))
    puzzles = [get_seconds(make_puzzle, level, rng) for level in Difficulty for _ in range(games)]
    return max(hints), max(reviews), max(puzzles)


if __name__ == "__main__":
    length, digits, kind, games = sys.argv[1:]
    rules = Rules(length=int(length), digits=digits, repeats=kind == "repeats")
    print(*time_help(rules, int(games)))
