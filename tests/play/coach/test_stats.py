from collections import Counter

import pytest

from bulls_cows import Rules
from bulls_cows.play.coach.stats import export_statistics, show_statistics
from bulls_cows.play.history.summary import Statistics, Summary
from tests.fakes import FakeScreen
from tests.tables import get_column


def show(*summaries, streak=0):
    screen = FakeScreen()
    show_statistics(screen, Statistics(list(summaries), streak))
    return screen


def test_only_rules_with_a_book_have_a_column_for_the_solver():
    with_book = Summary(Rules(length=4), hinted=False, played=1)
    without_book = Summary(Rules(length=5), hinted=False, played=1)

    table_with_book, table_without_book = show(with_book, without_book).tables

    assert "Solver" in table_with_book.headers
    assert "Solver" not in table_without_book.headers


def test_without_a_finished_round_it_says_so():
    assert show().said == ["No finished rounds yet."]


def test_the_last_line_has_the_totals_and_the_streak():
    summary = Summary(Rules(length=5), hinted=False, played=3, wins=Counter({6: 2}))
    screen = show(summary, streak=1)
    assert screen.said[-1] == "Won 2 of 3 rounds. Daily streak: 1 day."


def test_wins_with_hints_have_a_histogram_of_their_own():
    unaided = Summary(Rules(length=5), hinted=False, played=2, wins=Counter({6: 1, 7: 1}))
    hinted = Summary(Rules(length=5), hinted=True, played=2, wins=Counter({4: 1, 5: 1}))

    record, unaided_wins, hinted_wins = show(unaided, hinted).tables

    assert get_column(record, "Hints") == ["no", "yes"]
    assert unaided_wins.title == "Wins without hints"
    assert hinted_wins.title == "Wins with hints"


@pytest.mark.parametrize("wins", [{6: 2}, {16: 1, 20: 1}], ids=["alike", "both in the last row"])
def test_no_histogram_of_one_bar_is_drawn(wins):
    assert len(show(Summary(Rules(), hinted=False, played=2, wins=Counter(wins))).tables) == 1


def test_the_export_has_the_totals():
    summary = Summary(Rules(length=5), hinted=False, played=3, wins=Counter({6: 2}))

    exported = export_statistics(Statistics([summary], streak=1))

    assert exported["played"] == 3
    assert exported["won"] == 2
    assert exported["streak"] == 1
