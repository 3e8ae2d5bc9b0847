"""Perfect play in a game of 25 secrets, by trying everything."""

from functools import cache

from bulls_cows import Rules
from bulls_cows.get_bulls_and_cows_count import get_bulls_and_cows_count
from bulls_cows.solver.codes import get_code_space

SPACE = get_code_space(Rules(length=2, digits="012345"))
GUESSES = SPACE.guesses.texts()
score = cache(get_bulls_and_cows_count)


def try_guess(guess, secrets):
    """Count the guesses that all these secrets take, with perfect play after this guess."""
    groups = {}
    for secret in secrets:
        groups.setdefault(score(secret, guess), []).append(secret)
    if len(groups) == 1 and guess not in secrets:
        return float("inf")
    return len(secrets) + sum(search(tuple(g)) for g in groups.values() if g != [guess])


@cache
def search(secrets):
    return min(try_guess(guess, secrets) for guess in GUESSES)
