"""Grade each guess of a round: your latest, your Nth latest, or a game played elsewhere."""

import json
from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.parser import FailureError, UsageError
from bulls_cows.cli.screens import open_screen
from bulls_cows.cli.turns import get_turns
from bulls_cows.play.dialogue.notices import warn_on
from bulls_cows.play.dialogue.phrases import describe_record, describe_turns
from bulls_cows.play.history.autosave import open_saved_rounds
from bulls_cows.play.history.notices import Notify
from bulls_cows.play.history.record import Record
from bulls_cows.rules import Rules
from bulls_cows.solver.limit import require_solver
from bulls_cows.terminal.messages import Message, stressed

EXAMPLE = "review 1234=1,2 5678=0,1 4271=4,0"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("operands", nargs="*", metavar="N | GUESS=SCORE", help="- reads the turns from the input")
    add("--why", action="store_true", help="also show how the secret follows from the turns")
    options.add_json_option(parser)
    options.add_colour_option(parser)
    options.add_rule_options(parser)


def run(args: Namespace) -> None:
    screen = open_screen(args.color)
    rules = options.get_rules(args)
    [first, *rest] = args.operands or ["1"]
    record = None
    if first.isdecimal() and not rest:
        if rules != Rules():
            raise UsageError("a saved round has its own rules, so leave out those options")
        record = _find_record(first, warn_on(screen))
        rules = record.round.rules
    require_solver("review", rules)
    from bulls_cows.play.coach.pasted_game import describe_conflict
    from bulls_cows.play.coach.review import Review

    turns = record.round.turns if record else get_turns(args, rules)
    if conflict := describe_conflict(rules, turns):
        raise FailureError(conflict)
    review = Review(rules, turns)
    if args.json:
        print(json.dumps(review.export()))
        return
    if record or turns:
        screen.say(describe_record(record) if record else str(describe_turns(turns)))
    review.show(screen, None if args.why else Message("Add ", stressed("--why"), " to see how."))
    if args.why:
        review.explain(screen)


def _find_record(typed: str, notify: Notify) -> Record:
    if len(typed) > 9 or int(typed) < 1:
        raise UsageError(f"N counts back from 1, the latest round, and cannot be {typed}")
    with open_saved_rounds("review", notify) as rounds:
        if record := rounds.find_finished(int(typed)):
            return record
    saved = "no finished round is" if int(typed) == 1 else f"fewer than {int(typed):,} rounds are"
    raise FailureError(f"{saved} saved. For a game played elsewhere: {EXAMPLE}")
