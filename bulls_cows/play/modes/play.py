"""Start a sitting, or go on with an unfinished round."""

from collections.abc import Iterator
from itertools import count

from bulls_cows.get_secret_number import get_secret_number
from bulls_cows.play.dialogue.questions import GOODBYE
from bulls_cows.play.history.autosave import Autosave
from bulls_cows.play.history.record import Record
from bulls_cows.play.modes.daily import play_day
from bulls_cows.play.modes.session import Session
from bulls_cows.terminal.program import name_command
from bulls_cows.terminal.screen import Screen


def play(session: Session, later_secrets: Iterator[str]) -> None:
    screen = session.screen
    if screen.is_terminal and session.autosave.has_unfinished():
        screen.say(
            name_command("You have an unfinished round. To go on with it:", "resume", screen.width)
        )
    session.play_rounds(later_secrets)
    screen.say(GOODBYE)


def resume(
    screen: Screen, autosave: Autosave, record: Record | None, *, always_review: bool
) -> None:
    if record is None:
        screen.say("There is no unfinished round.")
        return
    session = Session(screen, autosave, record, always_review=always_review)
    if record.day:
        play_day(session)
        return
    session.play_rounds(get_secret_number(record.round.rules) for _ in count())
    screen.say(GOODBYE)
