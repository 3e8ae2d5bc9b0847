"""Depth-first branch and bound on the total: the guesses needed, summed over all secrets."""

import numpy as np

from bulls_cows.solver.exact import compiled
from bulls_cows.solver.exact.bounds import find_sure_guess, get_bounds, get_full_tree
from bulls_cows.solver.exact.memory import Memory, recall, remember
from bulls_cows.solver.exact.problem import NONE, Numbers, Problem, split
from bulls_cows.solver.exact.symmetry import get_distinct

NO_LIMIT = 1 << 30


@compiled
def solve(
    problem: Problem, memory: Memory, secrets: Numbers, played: Numbers, limit: int
) -> tuple[int, int]:
    """Return the least total for the secrets left by the guesses played, and a guess that has it.

    If that total is not below the limit, the answer may be just a bound, with NONE as its guess.
    """
    floor, best_guess = _glance(problem, memory, secrets)
    if best_guess != NONE or floor >= limit:
        return floor, best_guess
    bounds, branches = get_bounds(problem, secrets)
    hopeful = np.flatnonzero(bounds < limit).astype(np.int32)
    least = np.where(bounds < limit, NO_LIMIT, bounds).min()
    for guess in _by_promise(problem, secrets, get_distinct(problem, secrets, played, hopeful)):
        if bounds[guess] >= limit:  # The limit has fallen since.
            least = min(least, bounds[guess])
            continue
        groups = split(problem, secrets, guess)
        if len(groups[0]) == len(secrets):  # It would tell nothing.
            continue
        floors = _get_floors(problem, memory, groups, branches, limit - len(secrets))
        total = len(secrets) + sum(floors)
        # Small groups first: they are quick, and leave a tighter limit for the large ones.
        while groups and total < limit:
            total -= floors.pop()
            with_guess = np.append(played, guess)
            total += solve(problem, memory, groups.pop(), with_guess, limit - total)[0]
        least = min(least, total)
        if total < limit:
            limit, best_guess = total, guess
        if total == floor and best_guess != NONE:
            break
    remember(memory, secrets, max(least, floor), best_guess)
    return max(least, floor), best_guess


@compiled
def _glance(problem: Problem, memory: Memory, secrets: Numbers) -> tuple[int, int]:
    """Answer like `solve`, but look only one guess ahead."""
    if len(secrets) <= 2:
        return 2 * len(secrets) - 1, int(secrets[0])
    total, guess = recall(memory, secrets)
    if not total:
        total, guess = find_sure_guess(problem, secrets)
    if not total:
        total = get_bounds(problem, secrets)[0].min()
        remember(memory, secrets, total, NONE)
    return total, guess


@compiled
def _get_floors(
    problem: Problem, memory: Memory, groups: list[Numbers], branches: int, limit: int
) -> list[int]:
    """Return a bound for each group, and stop improving them once they reach the limit."""
    floors = [get_full_tree(len(group), branches) for group in groups]
    for index, group in enumerate(groups):
        if sum(floors) >= limit:
            break
        floors[index] = max(floors[index], _glance(problem, memory, group)[0])
    return floors


@compiled
def _by_promise(problem: Problem, secrets: Numbers, guesses: Numbers) -> Numbers:
    """Sort by the one-step rule. The order changes the speed, and never the total."""
    counts = np.arange(len(secrets) + 1)
    weights = (1e6 * counts * np.log(np.maximum(counts, 1))).astype(np.int64)
    marks = np.zeros(len(guesses), np.int64)
    sizes, replies = np.empty(problem.win + 1, np.int32), problem.replies
    for index, guess in enumerate(guesses):
        sizes[:] = 0
        for secret in secrets:
            sizes[replies[guess, secret]] += 1
        for size in sizes:
            marks[index] += weights[size]
        marks[index] -= weights[2] * sizes[problem.win]
    return guesses[np.argsort(marks, kind="mergesort")]
