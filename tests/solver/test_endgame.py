from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from bulls_cows import Rules
from bulls_cows.get_bulls_and_cows_count import get_bulls_and_cows_count
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.endgame import Endgame

SPACE = get_code_space(Rules(length=2, digits="012345"))
GUESSES = SPACE.guesses.texts()
score = cache(get_bulls_and_cows_count)


def try_guess(guess, secrets):
    groups = {}
    for secret in secrets:
        groups.setdefault(score(secret, guess), []).append(secret)
    if len(groups) == 1 and guess not in secrets:
        return float("inf")
    return len(secrets) + sum(search(tuple(g)) for g in groups.values() if g != [guess])


@cache
def search(secrets):
    return min(try_guess(guess, secrets) for guess in GUESSES)


@given(st.lists(st.integers(0, len(SPACE.secrets) - 1), min_size=1, max_size=10, unique=True))
def test_the_total_is_that_of_a_naive_search_and_the_guess_reaches_it(indexes):
    secrets = SPACE.secrets[sorted(indexes)]
    total, guess = Endgame(SPACE, secrets).solve(secrets)
    assert total == search(tuple(secrets.texts())) == try_guess(guess, secrets.texts())
