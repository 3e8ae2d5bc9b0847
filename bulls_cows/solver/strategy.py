"""The solver against every secret."""

from collections.abc import Iterator

from bulls_cows.rules import Rules
from bulls_cows.solver.codes import Codebook, Codes, get_codebook
from bulls_cows.solver.next_guess import decide


def play_every_secret(rules: Rules) -> Iterator[int]:
    """Yield the length of each game. Games that begin alike share the thinking."""
    codebook = get_codebook(rules)
    return _play_on(codebook, codebook.secrets, [])


def _play_on(codebook: Codebook, candidates: Codes, played: list[str]) -> Iterator[int]:
    if len(candidates) <= 2:  # They are guessed one after the other.
        yield from range(len(played) + 1, len(played) + 1 + len(candidates))
        return
    guess = decide(codebook, candidates, played)
    for score, group in codebook.split(candidates, guess):
        if score.bulls == len(guess):
            yield len(played) + 1
        else:
            yield from _play_on(codebook, group, [*played, guess])
