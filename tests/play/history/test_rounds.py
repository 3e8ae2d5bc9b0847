from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bulls_cows import Rules
from bulls_cows.play.history.database import Database
from bulls_cows.play.history.rounds import SavedRounds
from bulls_cows.play.history.stats import get_all_rounds
from tests.play.history.playing import find_day, find_unfinished, play, start


def test_an_unfinished_round_comes_back_whole(connect):
    rules = Rules(length=3, digits="0123", repeats=True, leading_zero=True)
    name = "'); DROP--"
    record = start("001", rules, limit=9, name=name)
    record.hinted = True
    play(connect(), record, "123", "000")
    found = find_unfinished(connect())
    assert found.name == name
    assert found.hinted
    assert found.day is None
    assert vars(found.round) == vars(record.round)


@pytest.mark.parametrize("ending", ["4271", "quit", "5678"])
def test_a_finished_round_is_not_offered(database, ending):
    play(database, start(limit=2), "1234", ending)
    assert find_unfinished(database) is None


def test_the_latest_is_the_one_played_last(database):
    older = play(database, start("4271"), "1234")
    play(database, start("5678"), "1234")
    assert find_unfinished(database).round.secret == "5678"
    play(database, older, "2345")
    assert find_unfinished(database).round.secret == "4271"


def test_a_day_has_one_round_even_if_two_terminals_begin_it(connect):
    first = start(day="2026-12-25")
    second = start(day="2026-12-25")
    play(connect(), first, "1234")
    play(connect(), second, "4271")
    assert find_day(connect(), "2026-12-25").round.attempts == 2
    assert find_day(connect(), "2026-12-26") is None


def test_two_terminals_share_their_guesses_and_their_hints(connect):
    here = connect()
    there = connect()
    mine = play(here, start(), "1234")
    theirs = find_unfinished(there)
    theirs.hinted = True
    play(there, theirs, "5678")
    play(here, mine, "9012")
    assert list(mine.round.guesses) == ["1234", "5678", "9012"]
    assert find_unfinished(there).hinted


def test_a_round_finished_elsewhere_is_not_changed(connect):
    here = connect()
    there = connect()
    mine = play(here, start(), "1234")
    play(there, find_unfinished(there), "quit")
    before = get_all_rounds(here)
    mine.round.add_guess("4271")
    assert SavedRounds(here).save(mine).is_finished_elsewhere
    assert get_all_rounds(here) == before


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from("123456")), min_size=1))
def test_any_interleaving_stores_what_one_terminal_would(tmp_path_factory, moves):
    records = [start("6", Rules(length=1), limit=4, day="2026-12-25") for _ in range(2)]
    alone = start("6", Rules(length=1), limit=4).round
    with closing(Database(tmp_path_factory.mktemp("home"), pytest.fail)) as database:
        for terminal, guess in moves:
            if not alone.is_over:
                alone.add_guess(guess)
            if not records[terminal].round.is_over:
                play(database, records[terminal], guess)
        assert find_day(database, "2026-12-25").round.turns == alone.turns


def test_a_save_returns_the_other_terminals_turns_and_leaves_the_round_in_play_alone(connect):
    play(connect(), start(day="2026-12-25"), "1234")
    mine = start(day="2026-12-25")
    mine.round.add_guess("5678")
    saved = SavedRounds(connect()).save(mine)
    assert list(saved.merged_round.guesses) == ["1234", "5678"]
    assert list(mine.round.guesses) == ["5678"]
