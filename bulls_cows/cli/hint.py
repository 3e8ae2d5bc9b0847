"""Advice for a game that you play elsewhere: a count, a fact and a guess."""

import json
from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.coaching import require_solver
from bulls_cows.cli.parser import FailureError, UsageError
from bulls_cows.cli.screens import open_screen
from bulls_cows.modes.screen import Screen
from bulls_cows.rules import Rules, Turn
from bulls_cows.solver.slips import describe_slips, find_slips
from bulls_cows.solver.words import describe_score, join_words, name_turns

EXAMPLE = "hint 1234=1,2 5678=0,1"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("turns", nargs="*", metavar="GUESS=SCORE", help="each turn so far: bulls, then cows")
    add("--secret", metavar="CODE", help="find the scores that are wrong for this secret")
    options.add_json_option(parser)
    options.add_colour_option(parser)
    options.add_rule_options(parser)


def run(args: Namespace) -> int:
    rules = options.get_rules(args)
    require_solver("hint", rules)
    turns, screen = _read_turns(args.turns, rules), open_screen(args.color)
    if args.secret is not None:
        return _check(screen, options.get_secret(args.secret, rules), turns, as_json=args.json)
    _refuse_conflict(rules, turns)
    _advise(screen, rules, turns, as_json=args.json)
    return 0


def _read_turns(words: list[str], rules: Rules) -> list[Turn]:
    from bulls_cows.modes.read_score import AnswerError, read_turn, tidy

    typed: list[str] = []
    for word in words:  # The shell splits `1234=1 2` in two.
        if "=" in tidy(word) or not typed:
            typed.append(word)
        else:
            typed[-1] += f" {word}"
    turns = []
    for text in typed:
        try:
            turns.append(read_turn(text, rules))
        except AnswerError as error:
            raise UsageError(f"{text!r}: {error}") from None
    return turns


def _refuse_conflict(rules: Rules, turns: list[Turn]) -> None:
    from bulls_cows.solver.codes import get_codebook
    from bulls_cows.solver.proof import find_conflict

    if conflict := find_conflict(get_codebook(rules), turns):
        named = ("{}={},{}".format(turns[n - 1].guess, *turns[n - 1].score) for n in conflict)
        raise FailureError(
            f"No secret fits {name_turns(conflict)} ({join_words(named)}) together. "
            "Correct one, or add --secret CODE to find the slip."
        )


def _advise(screen: Screen, rules: Rules, turns: list[Turn], *, as_json: bool) -> None:
    from bulls_cows.modes.advice import Advice

    advice = Advice(rules, turns)
    if as_json:
        fact = advice.fact and {"text": advice.fact.claim, "turns": advice.fact.proof}
        read = [{"guess": turn.guess, **turn.score._asdict()} for turn in turns]
        count = len(advice.candidates)
        print(json.dumps({"turns": read, "count": count, "fact": fact, "guess": advice.guess}))
        return
    for number, turn in enumerate(turns, 1):
        screen.say(f"Turn {number}: {turn.guess} scored {describe_score(turn.score)}.")
    if any(turn.score.bulls == rules.length for turn in turns):
        screen.say(f"The secret is {advice.guess}.")
    else:
        for line in advice.describe_count(), advice.describe_fact(), advice.describe_guess():
            screen.say(line)


def _check(screen: Screen, secret: str, turns: list[Turn], *, as_json: bool) -> int:
    slips = list(find_slips(secret, turns))
    if as_json:
        wrong = [{"turn": s.number, "guess": s.guess, **s.right._asdict()} for s in slips]
        print(json.dumps({"wrong": wrong}))
    else:
        screen.say(describe_slips(secret, slips))
    return 1 if slips else 0
