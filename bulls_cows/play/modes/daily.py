"""The daily number: one round a day, the same for everyone, with a result to share."""

from bulls_cows.get_secret_number import get_secret_number
from bulls_cows.play.dialogue.board import show_turns
from bulls_cows.play.dialogue.instructions import get_intro
from bulls_cows.play.dialogue.phrases import reveal_secret
from bulls_cows.play.history.autosave import Autosave
from bulls_cows.play.history.record import Record
from bulls_cows.play.modes.seeds import get_rng
from bulls_cows.play.modes.session import Session
from bulls_cows.pluralize import pluralize
from bulls_cows.round import Round
from bulls_cows.rules import Rules
from bulls_cows.terminal.messages import Message

SHOWN = 12  # Turns that fit on one line.


def open_day(autosave: Autosave, day: str, name: str | None) -> Record:
    """Return the day's round as it was left, or a new one."""
    # This seed and these rules must never change, or every day would get another number.
    secret = get_secret_number(Rules(), rng=get_rng(f"daily number {day}"))
    return autosave.find_day(day) or Record(Round(secret, Rules()), name, day=day)


def play_day(session: Session) -> None:
    screen = session.screen
    record = session.record
    secret = record.round.secret
    if record.round.is_over:
        screen.say(Message(f"You have played {record.day} already. ", reveal_secret(secret)))
        show_turns(screen, record.round.turns)
        if session.always_review:
            session.coach.review(record.round)
        else:
            session.coach.offer_review(record.round, f"daily --date {record.day} --review")
    else:
        screen.say(get_intro(record.round.rules, None, f"Daily {record.day}"))
        session.play_round()
        session.offer_review()
    screen.say("\nTo share:\n")
    screen.say(get_share(record))


def get_share(record: Record) -> str:
    """Show each score as B for a bull and C for a cow, in an order that says nothing of places."""
    round_ = record.round
    result = "won in" if round_.won else "gave up after"
    heading = f"Bulls and Cows {record.day}: {result} {pluralize(round_.attempts, 'attempt')}"
    if record.hinted:
        heading += ", with hints"
    marks = [
        ("B" * bulls + "C" * cows).ljust(round_.rules.length, ".")
        for _, (bulls, cows) in round_.turns
    ]
    if len(marks) > SHOWN:
        marks[SHOWN:] = [f"and {len(marks) - SHOWN:,} more"]
    return f"{heading}\n{' '.join(marks)}".rstrip()
