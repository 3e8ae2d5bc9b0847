import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows.solver.endgame import Budget, Endgame, OutOfStepsError
from tests.solver.brute_force import SPACE, search, try_guess
from tests.solver.positions import turns_of


def solve_after(secret, *played):
    candidates = SPACE.narrow(turns_of(secret, *played))
    return Endgame(SPACE, candidates).solve(candidates)


def test_a_lone_secret_is_guessed_at_once():
    total, guess = solve_after("21", "12")
    assert total == 1
    assert guess == "21"


def test_of_two_secrets_one_takes_one_guess_and_the_other_two():
    total, guess = solve_after("45", "01", "23")
    assert total == 1 + 2
    assert guess in ("45", "54")


@given(st.lists(st.integers(0, len(SPACE.secrets) - 1), min_size=1, max_size=25, unique=True))
def test_the_total_is_that_of_a_naive_search_and_the_guess_reaches_it(indexes):
    secrets = SPACE.secrets[sorted(indexes)]
    total, guess = Endgame(SPACE, secrets).solve(secrets)
    assert total == search(tuple(secrets.texts())) == try_guess(guess, secrets.texts())


def test_a_search_stops_when_its_steps_are_used_up():
    with pytest.raises(OutOfStepsError):
        Endgame(SPACE, SPACE.secrets, Budget(100_000)).solve(SPACE.secrets)
