from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows import Rules, Score, Turn
from bulls_cows.get_bulls_and_cows_count import get_bulls_and_cows_count as score
from bulls_cows.solver import get_candidates
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.proof import count_turns_needed, find_conflict
from tests.solver.positions import turns_of
from tests.strategies import all_secrets, guesses

SMALL = Rules(length=3, digits="012345")


def test_turns_that_agree_have_no_conflict():
    assert find_conflict(get_code_space(Rules()), [Turn("1234", Score(0, 0))]) == []


def test_a_turn_that_plays_no_part_is_not_named():
    turns = [Turn("1234", Score(0, 0)), Turn("1259", Score(0, 1)), Turn("5678", Score(0, 0))]
    assert find_conflict(get_code_space(Rules()), turns) == [1, 3]


@given(st.lists(st.tuples(guesses(SMALL), st.sampled_from(all_secrets(SMALL))), max_size=7))
def test_no_fewer_turns_conflict(pairs):
    turns = [Turn(guess, score(secret, guess)) for guess, secret in pairs]
    named = [turns[number - 1] for number in find_conflict(get_code_space(SMALL), turns)]
    assert bool(named) != bool(get_candidates(SMALL, turns))
    if named:
        assert not get_candidates(SMALL, named)
        assert all(get_candidates(SMALL, fewer) for fewer in combinations(turns, len(named) - 1))


def test_hundreds_of_turns_still_give_a_short_answer():
    turns = [Turn(guess, score("4271", guess)) for guess in all_secrets(Rules())[:500]]
    named = find_conflict(get_code_space(Rules()), [*turns, Turn("4271", Score(0, 0))])
    assert named[-1] == 501
    assert len(named) <= 4


@pytest.mark.parametrize(
    ("played", "needed"), [("12 34 21", 1), ("34 56 12 21", 3), ("34 56", 2), ("", 0)]
)
def test_the_turns_needed_end_when_one_secret_is_left_or_else_at_the_last(played, needed):
    space = get_code_space(Rules(length=2))
    assert count_turns_needed(space, turns_of("21", *played.split())) == needed
