"""How the solver did against every secret."""

from bulls_cows.play.coach.histogram import get_histogram
from bulls_cows.play.dialogue.instructions import describe_rules
from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Rules
from bulls_cows.solver.strategy import Tally
from bulls_cows.terminal.screen import Screen

WORKING = "Playing every secret"


def show_tally(screen: Screen, rules: Rules, tally: Tally) -> None:
    screen.say(f"{pluralize(tally.secrets, 'secret')}: {describe_rules(rules)}.")
    screen.show(get_histogram(tally.histogram, screen.width))
    guesses = "guess" if tally.total == 1 else "guesses"
    screen.say(f"Total {tally.total:,} {guesses}, mean {tally.mean:.3f}, worst case {tally.worst}.")
