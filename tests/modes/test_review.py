import re

import pytest

from bulls_cows import Rules
from bulls_cows.modes.review import show_review
from bulls_cows.round import Round
from bulls_cows.terminal.colour import ColourScreen
from tests.fakes import FakeScreen


def review(secret, *played, rules=Rules(leading_zero=True), screen=None):
    screen, round_ = screen or FakeScreen(), Round(secret, rules)
    for guess in played:
        round_.add_guess(guess)
    show_review(screen, round_)
    return screen


def test_a_row_for_each_turn():
    first, second, third = review("5678", "1234", "5687", "5678").tables[0].rows
    assert first[:4] == (1, "1234", 5040, 360)
    assert first[4] == first[6]  # The solver opens the same way.
    assert second[2:4] == (360, 6)
    assert third[3] == 1


def test_luck_is_good_when_most_replies_would_have_left_more():
    lucks = [review(secret, "1234").tables[0].rows[0][-1] for secret in ("5678", "5617", "5612")]
    assert lucks == ["good", "bad", "fair"]


def test_an_ignored_clue_is_pointed_out():
    assert "Turn 2: 1235 does not fit turn 1 (1234 had 0 bulls and 0 cows)." in (
        review("5678", "1234", "1235").said
    )


def test_a_useful_probe_is_called_one():
    text = review("1239", "1234", "1235", "6709").text
    assert "Turn 3: 6709 does not fit turn 1, but it was a useful probe." in text


def test_sound_play_is_praised():
    assert "Every guess fitted" in review("5678", "1234", "5678").text


def test_without_guesses_there_is_nothing_to_review():
    assert review("5678").said == ["There is no guess to review."]


@pytest.mark.slow
def test_the_widest_review_fits_80_columns_whole(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    played = [digit * 10 for digit in "012"] + [f"{n:010b}" for n in range(1, 9)]
    rules = Rules(length=10, digits="0123", repeats=True)
    review("1" * 5 + "23232", *played, rules=rules, screen=ColourScreen())
    shown = re.sub(r"\x1b\[[0-9;]*m", "", capsys.readouterr().out)
    assert max(map(len, shown.splitlines())) <= 80
