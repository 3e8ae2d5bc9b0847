from bulls_cows import Rules
from bulls_cows.play.history.autosave import Autosave, open_autosave
from bulls_cows.play.history.record import Record
from bulls_cows.play.modes.play import play, resume
from bulls_cows.play.modes.session import Session
from bulls_cows.round import Round
from tests.fakes import FakeScreen, FakeTerminal


def test_on_a_terminal_an_unfinished_round_is_mentioned():
    screen = FakeTerminal("quit")
    unfinished = Record(Round("5678", Rules()), name="Jo")
    new = Record(Round("4271", Rules()), name="Jo")

    with open_autosave(print) as autosave:
        autosave.save(unfinished)
        play(Session(screen, autosave, new), iter([]))

    assert screen.said[0] == "You have an unfinished round. To go on with it: bulls-cows resume"


def test_a_days_round_is_resumed_as_the_daily():
    screen = FakeScreen("4271")
    record = Record(Round("4271", Rules()), "Jo", day="2026-12-25")
    resume(screen, Autosave(), record, always_review=False)
    assert "To share" in screen.text
