"""Advice for a game that you play elsewhere: a count, a fact and a guess."""

import json
from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.parser import FailureError
from bulls_cows.cli.screens import open_screen
from bulls_cows.cli.turns import get_turns
from bulls_cows.rules import Rules, Turn
from bulls_cows.solver.limit import require_solver
from bulls_cows.solver.wrong_scores import find_wrong_scores

EXAMPLE = "hint 1234=1,2 5678=0,1"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("operands", nargs="*", metavar="GUESS=SCORE", help="each turn so far; - reads the input")
    add("--why", action="store_true", help="show all the steps to the fact")
    add("--secret", metavar="CODE", help="find the scores that are wrong for this secret")
    options.add_json_option(parser)
    options.add_colour_option(parser)
    options.add_rule_options(parser)


def run(args: Namespace) -> int:
    rules = options.get_rules(args)
    require_solver("hint", rules)
    turns = get_turns(args, rules)
    if args.secret is None:
        return _advise(args, rules, turns)
    return _check(args, options.get_secret(args.secret, rules), turns)


def _advise(args: Namespace, rules: Rules, turns: list[Turn]) -> int:
    from bulls_cows.play.coach.pasted_game import describe_conflict, export_advice, show_advice

    if conflict := describe_conflict(rules, turns):
        raise FailureError(f"{conflict} If you know the secret, --secret CODE finds the slip.")
    if args.json:
        print(json.dumps(export_advice(rules, turns)))
    else:
        show_advice(open_screen(args.color), rules, turns, why=args.why)
    return 0


def _check(args: Namespace, secret: str, turns: list[Turn]) -> int:
    from bulls_cows.play.coach.pasted_game import describe_wrong_scores, export_wrong_scores

    wrong_scores = find_wrong_scores(secret, turns)
    if args.json:
        print(json.dumps(export_wrong_scores(wrong_scores)))
    else:
        open_screen(args.color).say(describe_wrong_scores(secret, wrong_scores))
    return 1 if wrong_scores else 0
