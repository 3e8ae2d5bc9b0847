"""The round so far, as a table."""

from collections.abc import Sequence

from bulls_cows.pluralize import pluralize
from bulls_cows.round import Round
from bulls_cows.rules import Turn
from bulls_cows.terminal.messages import Style
from bulls_cows.terminal.screen import Screen, Table

COLUMN_STYLES = {"Guess": Style.STRESSED, "Bulls": Style.BULLS, "Cows": Style.COWS}


def get_board(turns: Sequence[Turn], title: str = "") -> Table:
    rows = [(number, turn.guess, *turn.score) for number, turn in enumerate(turns, 1)]
    return Table(("Turn", "Guess", "Bulls", "Cows"), rows, title, COLUMN_STYLES)


def show_turns(screen: Screen, turns: Sequence[Turn]) -> None:
    if turns:
        screen.show(get_board(turns))
    else:
        screen.say("No guesses yet.")


def show_attempts_left(screen: Screen, round_: Round) -> None:
    if round_.max_guesses and not round_.is_over:
        screen.say(f"{pluralize(round_.max_guesses - round_.attempts, 'attempt')} left.")
