from datetime import date

import pytest

from bulls_cows import Rules
from bulls_cows.play.history.stats import get_statistics
from tests.play.history.playing import play, start


def test_only_finished_rounds_count_and_only_wins_make_the_mean(database):
    play(database, start(), "4271")
    play(database, start(), "1234", "5678", "9012", "4271")
    play(database, start(), "1234", "quit")
    play(database, start(), "1234")

    [summary] = get_statistics(database, date.today()).summaries

    assert summary.played == 3
    assert summary.mean == 2.5
    assert summary.best == 1
    assert summary.wins == {1: 1, 4: 1}


def test_without_a_win_there_is_no_mean_and_no_best(database):
    play(database, start(), "quit")
    (summary,) = get_statistics(database, date.today()).summaries
    assert summary.mean is None
    assert summary.best is None


def test_rules_and_hinted_rounds_are_kept_apart(database):
    play(database, start(hinted=True), "4271")
    play(database, start(), "4271")
    play(database, start(rules=Rules(leading_zero=True)), "4271")

    unaided, hinted, other_rules = get_statistics(database, date.today()).summaries

    assert unaided.rules == hinted.rules == Rules()
    assert other_rules.rules == Rules(leading_zero=True)
    assert hinted.hinted
    assert not unaided.hinted
    assert not other_rules.hinted


def test_leading_zero_makes_no_difference_without_a_zero(database):
    play(database, start("1234", Rules(digits="123456", leading_zero=False)), "1234")
    play(database, start("1234", Rules(digits="123456", leading_zero=True)), "1234")

    [summary] = get_statistics(database, date.today()).summaries

    assert summary.played == 2


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ({"2026-12-31": "4271", "2027-01-01": "4271"}, 2),
        ({"2026-12-30": "4271", "2026-12-31": "4271"}, 2),  # Today can still be played.
        ({"2026-12-31": "4271", "2027-01-01": "1234"}, 1),
        ({"2026-12-31": "4271", "2027-01-01": "quit"}, 0),
        ({"2026-12-30": "4271", "2027-01-01": "4271", "2027-01-02": "4271"}, 1),
        ({"2026-12-30": "4271"}, 0),
    ],
)
def test_the_streak_counts_days_won_in_a_row(database, days, streak):
    for day, guess in days.items():
        play(database, start(day=day), guess)
    assert get_statistics(database, date(2027, 1, 1)).streak == streak
