import pytest

from bulls_cows import Rules
from bulls_cows.play.dialogue.commands import QuitError
from bulls_cows.play.history.autosave import Autosave, open_autosave
from bulls_cows.play.history.record import Record, SaveResult
from bulls_cows.play.modes.session import Session
from bulls_cows.round import Round
from tests.fakes import FakeScreen, FakeTerminal


def play(screen, name="Jane", max_guesses=None):
    """Play rounds whose secrets are 4271, 5678 and 9012."""
    first = Record(Round("4271", Rules(), max_guesses), name)
    Session(screen, Autosave(), first).play_rounds(iter(["5678", "9012"]))
    return screen


def test_the_rules_come_first_and_then_the_name():
    screen = play(FakeScreen("Jo", "4271", "n"), name=None)
    assert screen.said[0].startswith("Guess my number: 4 different digits")
    assert screen.prompt.questions == ["Name? ", "Take a guess ", "Play again? (y/n) "]


def test_another_round_keeps_the_name_and_has_a_new_secret():
    screen = play(FakeScreen("Jo", "4271", "y", "5678", "n"), name=None)
    assert screen.said.count("Congratulations Jo!") == 2


def test_the_end_shows_each_round_and_the_totals():
    screen = play(FakeScreen("4271", "y", "1234", "2345", "y", "quit"), max_guesses=2)
    assert screen.tables[-1].rows == [
        (1, "4271", 1, "won"),
        (2, "5678", 2, "out of guesses"),
        (3, "9012", 0, "gave up"),
    ]
    assert screen.said[-1] == "Jane won 1 of 3 rounds, with 3 attempts in all."


def test_quit_in_a_round_does_not_ask_to_play_again():
    assert play(FakeScreen("quit")).prompt.questions == ["Take a guess "]


def test_quit_at_the_name_starts_no_round():
    screen = FakeScreen("quit")
    with pytest.raises(QuitError):
        play(screen, name=None)
    assert screen.tables == []


@pytest.mark.parametrize("interruption", [EOFError, KeyboardInterrupt])
def test_an_interruption_shows_the_finished_rounds_but_not_the_open_secret(interruption):
    screen = FakeScreen("4271", "y", interruption)
    with pytest.raises(interruption):
        play(screen)
    assert screen.tables[-1].rows == [(1, "4271", 1, "won")]
    assert "5678" not in screen.text


def test_help_works_at_every_prompt():
    screen = play(FakeScreen("help", "Jo", "help", "4271", "help", "n"), name=None)
    assert screen.text.count("  quit ") == 3


def test_the_board_can_be_seen_during_and_after_the_round():
    screen = play(FakeScreen("1234", "board", "4271", "board", "n"))

    during, after, _totals = screen.tables
    assert len(during.rows) == 1
    assert len(after.rows) == 2


def play_the_day(*answers, meanwhile):
    """Play the day's round, while another terminal makes one guess in it first."""
    screen = FakeScreen(*answers)
    mine = Record(Round("4271", Rules(), max_guesses=3), name="Jo", day="2026-12-25")
    theirs = Record(Round("4271", Rules(), max_guesses=3), name="Jo", day="2026-12-25")
    with open_autosave(screen.warn) as here, open_autosave(screen.warn) as there:
        theirs.round.add_guess(meanwhile)
        there.save(theirs)
        Session(screen, here, mine).play_round()
    return screen


def test_another_terminals_turns_come_first_and_count():
    screen = play_the_day("4271", meanwhile="1234")
    assert screen.warnings == ["Another terminal added 1 attempt to this round."]
    assert screen.said[-1] == "You found it in 2 attempts."


def test_another_terminals_turns_use_up_the_limit_too():
    screen = play_the_day("5678", "9012", meanwhile="1234")
    assert screen.said[-1] == "Out of guesses. The secret number was 4271."


def test_a_round_that_was_finished_elsewhere_is_mentioned_once():
    [warning] = play_the_day("5678", "quit", meanwhile="4271").warnings
    assert "finished in another terminal" in warning


class AutosaveThatSpeaks(Autosave):
    def __init__(self, screen):
        super().__init__()
        self.screen = screen

    def save(self, record):
        self.screen.say("saved")
        return SaveResult()


def test_a_turn_is_saved_before_it_is_answered():
    screen = FakeScreen("4271")
    session = Session(screen, AutosaveThatSpeaks(screen), Record(Round("4271", Rules()), "Jo"))

    session.play_round()

    assert screen.said[:2] == ["saved", "Congratulations Jo!"]


def test_on_a_terminal_a_near_miss_of_a_command_is_offered():
    screen = play(FakeTerminal("q", "quit"))
    reply = screen.said[1]  # The rules come first.
    assert reply.startswith("Did you mean quit?")


def test_in_a_pipe_a_near_miss_of_a_command_is_refused():
    screen = play(FakeScreen("q", "quit"))
    reply = screen.said[1]  # The rules come first.
    assert reply.startswith("Please enter a valid number.")


def test_on_a_terminal_only_a_clear_no_leaves():
    screen = play(FakeTerminal("4271", "reveiw", "sure", "", "No"))
    assert screen.prompt.questions.count("Play again? (y/n) ") == 4


def test_a_guess_in_place_of_the_name_is_played_once_the_player_says_so():
    screen = play(FakeTerminal("4271", "y", "Jo", "n"), name=None)
    assert "Congratulations Jo!" in screen.said


def test_a_number_is_the_name_if_the_player_says_that_it_is_no_guess():
    screen = play(FakeTerminal("1984", "n", "4271", "n"), name=None)
    assert "Congratulations 1984!" in screen.said


def ask_for_help_and_press_ctrl_c(*, is_saved):
    screen = FakeTerminal("1234", "help", KeyboardInterrupt)
    with open_autosave(print, is_wanted=is_saved) as autosave, pytest.raises(KeyboardInterrupt):
        Session(screen, autosave, Record(Round("4271", Rules()), "Jo")).play_round()
    return screen


def test_ctrl_c_and_help_say_that_a_saved_round_is_kept():
    screen = ask_for_help_and_press_ctrl_c(is_saved=True)
    assert "Ctrl-C" in screen.text
    assert screen.said[-1].endswith("bulls-cows resume")


def test_ctrl_c_and_help_promise_nothing_for_a_round_that_is_not_saved():
    screen = ask_for_help_and_press_ctrl_c(is_saved=False)
    assert "Ctrl-C" not in screen.text
    assert "bulls-cows resume" not in screen.text
