from bulls_cows import Rules
from bulls_cows.play.dialogue.board import show_attempts_left, show_turns
from bulls_cows.round import Round
from tests.fakes import FakeScreen


def test_the_board_has_a_row_for_each_turn():
    screen = FakeScreen()
    round_ = Round("4271", Rules())
    round_.add_guess("1234")
    round_.add_guess("5680")
    show_turns(screen, round_.turns)
    assert screen.tables[0].rows == [(1, "1234", 1, 2), (2, "5680", 0, 0)]


def test_an_empty_board_says_so():
    screen = FakeScreen()
    show_turns(screen, [])
    assert screen.said == ["No guesses yet."]
    assert screen.tables == []


def test_the_board_says_how_many_attempts_are_left():
    screen = FakeScreen()
    round_ = Round("4271", Rules(), max_guesses=3)
    round_.add_guess("1234")
    show_attempts_left(screen, round_)
    assert screen.said == ["2 attempts left."]
