"""Work out the one secret that fits a few scored guesses. It takes the default rules."""

import json
import os
from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.screens import open_dialogue
from bulls_cows.play.modes.seeds import get_rng
from bulls_cows.solver.levels import Difficulty
from bulls_cows.terminal.packages import require
from bulls_cows.terminal.program import name_command

EXAMPLE = "puzzle --level hard --seed friday"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        choices=[level.value for level in Difficulty],
        default=Difficulty.EASY,
        help="one turn at a time (the default), two together, or a supposition",
    )
    parser.add_argument("--seed", metavar="TEXT", help="the same text gives the same puzzle")
    options.add_json_option(parser)
    options.add_colour_option(parser)


def run(args: Namespace) -> None:
    require("puzzle", "numpy")
    from bulls_cows.play.modes.puzzle import PuzzleSession, export_puzzle
    from bulls_cows.solver.puzzles import make_puzzle

    seed = os.urandom(3).hex() if args.seed is None else args.seed
    puzzle = make_puzzle(Difficulty(args.level), get_rng(f"puzzle {seed}"))
    if args.json:
        print(json.dumps(export_puzzle(puzzle)))
        return
    screen = open_dialogue(args.color)
    try:
        PuzzleSession(screen, puzzle).play()
    finally:
        if args.seed is None:
            arguments = f"puzzle --level {args.level} --seed {seed}"
            screen.say(name_command("To share this puzzle:", arguments, screen.width))
