"""Choose a lesson's bugs from all that can be planted. The same code gives the same choice."""

from collections.abc import Callable

from bulls_cows.mutation.mistakes.change import Mistake
from bulls_cows.mutation.planter import Mutant

MOST_BUGS = 10


def choose_bugs(candidates: list[Mutant], is_caught: Callable[[Mutant], bool]) -> list[Mutant]:
    """Return them in the order of the code. Of two that are equally good, the earlier is taken."""
    waiting = list(candidates)
    chosen: list[Mutant] = []
    while waiting and len(chosen) < MOST_BUGS:
        best = min(waiting, key=lambda bug: _rank(bug, chosen))
        waiting.remove(best)
        if is_caught(best):
            chosen.append(best)
    return sorted(chosen, key=candidates.index)


def _rank(bug: Mutant, chosen: list[Mutant]) -> tuple[int, ...]:
    """Each function gets a bug first, and then each statement. The lowest rank is the best."""
    in_function = [
        one for one in chosen if (one.edit.file, one.function) == (bug.edit.file, bug.function)
    ]
    in_statement = [one for one in in_function if one.statement_lines == bug.statement_lines]
    of_its_kind = [one for one in chosen if one.kind is bug.kind]
    is_blatant = bug.kind is Mistake.RESULT  # Any test that reaches the line catches it.
    return bool(in_function), is_blatant, len(in_statement), len(in_function), len(of_its_kind)
