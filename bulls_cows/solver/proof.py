"""Find the fewest turns that rule out some codes. Turns are numbered from 1."""

from collections.abc import Sequence
from itertools import count

import numpy as np

from bulls_cows.rules import Turn
from bulls_cows.solver.codes import Codes, CodeSpace, Mask

MAX_TURNS = 30  # In a longer game, only the turns that told something new are considered.


def find_conflict(space: CodeSpace, turns: Sequence[Turn]) -> list[int]:
    """Return the fewest turns that no secret fits, or none if some secret fits them all."""
    return [] if space.narrow(turns) else find_proof(space, turns, space.secrets)


def find_proof(space: CodeSpace, turns: Sequence[Turn], wrong: Codes) -> list[int]:
    """Return the fewest turns that rule out all the wrong codes. Together, the turns must do so."""
    numbers = list(range(1, len(turns) + 1))
    if len(turns) > MAX_TURNS:
        numbers = get_telling_turns(space, turns, wrong)
    allows = np.array([space.fits(turns[number - 1], wrong) for number in numbers])
    attempts = (_cover(allows, list(range(len(allows))), size) for size in count(1))
    return sorted(numbers[row] for row in next(filter(None, attempts)))


def _cover(allows: Mask, rows: list[int], size: int) -> list[int] | None:
    """Choose at most `size` of the rows, so that no column is True in all of them."""
    for row in rows:
        if not allows[row].any():
            return [row]
    if size == 1:
        return None
    # Some turn must rule out the code that is hardest to rule out, and few turns do.
    hardest = allows.sum(axis=0, dtype=np.uint8).argmax()
    for row in [row for row in rows if not allows[row, hardest]]:
        rows = [other for other in rows if other != row]
        if rest := _cover(allows.compress(allows[row], axis=1), rows, size - 1):
            return [row, *rest]
    return None


def get_telling_turns(space: CodeSpace, turns: Sequence[Turn], codes: Codes) -> list[int]:
    """Return the turns that ruled out some of the codes when they were played."""
    telling = []
    for number, turn in enumerate(turns, 1):
        fits = space.fits(turn, codes)
        if not fits.all():
            telling.append(number)
            codes = codes[fits]
    return telling


def count_turns_needed(space: CodeSpace, turns: Sequence[Turn]) -> int:
    """Return after how many turns one secret was left. If that never came, return them all."""
    secrets = space.secrets
    for number, turn in enumerate(turns, 1):
        secrets = secrets[space.fits(turn, secrets)]
        if len(secrets) == 1:
            return number
    return len(turns)
