from hypothesis import given
from hypothesis import strategies as st

from bulls_cows import Rules, Turn
from bulls_cows.get_bulls_and_cows_count import get_bulls_and_cows_count as score
from bulls_cows.solver import get_next_guess
from bulls_cows.solver.review import review_turns
from tests.strategies import all_secrets


def review(secret, *played, rules=Rules(leading_zero=True)):
    return list(review_turns(rules, [Turn(guess, score(secret, guess)) for guess in played]))


def test_each_turn_starts_where_the_last_one_ended():
    turns = review("5678", "1234", "5687", "5678")
    assert [(turn.before, turn.after) for turn in turns] == [(5040, 360), (360, 6), (6, 1)]


def test_the_players_guess_stands_beside_the_solvers():
    second = review("5678", "1234", "4321")[1]
    assert (second.expected, second.choice) == (360, "5678")
    assert second.choice_expected < 80


def test_a_guess_that_fits_ignores_nothing():
    assert review("5678", "1234", "5690")[1].ignored is None


def test_the_clue_that_rules_a_guess_out_is_named():
    third = review("5678", "1234", "5690", "7809")[2]
    assert third.ignored == 2


def test_a_guess_that_tells_little_is_no_useful_probe():
    assert not review("5678", "1234", "1235")[1].is_useful


@given(st.sampled_from(all_secrets(Rules())))
def test_the_solvers_own_guesses_are_always_useful(secret):
    turns = []
    while not turns or turns[-1].guess != secret:
        guess = get_next_guess(Rules(), turns)
        turns.append(Turn(guess, score(secret, guess)))
    assert all(turn.is_useful for turn in review_turns(Rules(), turns) if turn.ignored)
