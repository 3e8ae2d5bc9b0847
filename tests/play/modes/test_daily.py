import re
from itertools import permutations

from bulls_cows import Rules
from bulls_cows.play.history.record import Record
from bulls_cows.play.modes.daily import get_share
from bulls_cows.round import Round


def share(*guesses, hinted=False):
    round_ = Round("4271", Rules())
    for guess in guesses:
        round_.add_guess(guess)
    round_.give_up()  # If it is not won by now.
    return get_share(Record(round_, "Jo", "2026-12-25", hinted))


def test_the_lines_to_share_hold_the_scores_and_no_digit_of_a_guess():
    assert share("1234", "5689", "4271").splitlines() == [
        "Bulls and Cows 2026-12-25: won in 3 attempts",
        "BCC. .... BBBB",
    ]


def test_the_lines_do_not_show_which_digit_scored():
    assert share("1234", "4271") == share("4710", "4271")


def test_the_lines_admit_to_giving_up():
    heading, _scores = share("1234").splitlines()
    assert heading.endswith("gave up after 1 attempt")


def test_the_lines_admit_to_hints():
    heading, _scores = share("4271", hinted=True).splitlines()
    assert heading.endswith("won in 1 attempt, with hints")


def test_a_long_round_still_takes_two_lines():
    misses = [f"98{third}{fourth}" for third, fourth in permutations("1234567", 2)]
    misses += [f"98{third}0" for third in "1234567"]

    _heading, scores = share(*misses).splitlines()

    assert len(scores) <= 80
    assert re.search(r"and \d+ more$", scores)
