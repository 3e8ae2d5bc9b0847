from collections import Counter

from bulls_cows import Rules
from bulls_cows.play.history.summary import Statistics, Summary

SUMMARY = Summary(Rules(), hinted=False, played=5, wins=Counter({3: 1, 6: 2}))


def test_the_mean_is_of_the_wins_alone():
    assert SUMMARY.mean == 5


def test_the_totals_are_over_all_rules():
    statistics = Statistics([SUMMARY, SUMMARY], streak=0)
    assert statistics.played == 10
    assert statistics.won == 6
