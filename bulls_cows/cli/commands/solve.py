"""Think of a number, and the computer guesses it from your answers."""

from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.screens import open_dialogue, open_screen
from bulls_cows.solver.limit import require_solver

EXAMPLE = "solve --digits 1-6 --repeats"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--secret", action="append", metavar="CODE", help="watch it find this one")
    options.add_colour_option(parser)
    options.add_rule_options(parser)


def run(args: Namespace) -> None:
    rules = options.get_rules(args)
    secrets = [options.get_secret(typed, rules) for typed in args.secret or ()]
    require_solver("solve", rules)
    from bulls_cows.play.modes.solve import solve_alone, solve_rounds

    for secret in secrets:
        solve_alone(open_screen(args.color), rules, secret)
    if not secrets:
        solve_rounds(open_dialogue(args.color), rules)
