"""Each side picks a secret, and you guess in turn. Both get as many turns."""

from argparse import ArgumentParser, Namespace
from functools import partial

from bulls_cows.cli import options
from bulls_cows.cli.parser import UsageError
from bulls_cows.cli.screens import open_dialogue
from bulls_cows.play.modes.duel import Duel
from bulls_cows.play.modes.players import Computer, Person, Player
from bulls_cows.play.modes.seeds import get_rng
from bulls_cows.rules import Rules
from bulls_cows.solver.levels import Level, get_guess_at_level
from bulls_cows.solver.limit import require_solver
from bulls_cows.terminal.screen import Screen

EXAMPLE = "duel --level easy"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", choices=("1", "2"), default="1", help="2 for two people at one keyboard")
    add(
        "--level", choices=[level.value for level in Level], help="the computer's (default: normal)"
    )
    options.add_player_options(parser)
    options.add_secret_options(parser)
    options.add_colour_option(parser)
    options.add_rule_options(parser)


def run(args: Namespace) -> None:
    rules = options.get_rules(args)
    screen = open_dialogue(args.color)
    get_players = _get_two_people if args.players == "2" else _get_person_and_computer
    Duel(screen, rules, get_players(args, screen, rules), args.max_guesses).play_rounds()


def _get_two_people(args: Namespace, screen: Screen, rules: Rules) -> list[Player]:
    for option in "level", "secret", "seed":
        if getattr(args, option) is not None:
            raise UsageError(f"--{option} is for the computer, and --players 2 has none.")
    return [
        Person(screen, rules, "Player 1", name=args.name, shares_keyboard=True),
        Person(screen, rules, "Player 2", shares_keyboard=True),
    ]


def _get_person_and_computer(args: Namespace, screen: Screen, rules: Rules) -> list[Player]:
    secrets = options.get_secrets(args, rules)
    require_solver("A duel with the computer", rules)
    # Its own stream of chance, or under --seed its first guess would be its secret.
    rng = get_rng(None if args.seed is None else f"guesses {args.seed}")
    think = partial(get_guess_at_level, Level(args.level or Level.NORMAL), rules, rng=rng)
    return [Person(screen, rules, "Stranger", name=args.name), Computer(screen, secrets, think)]
