"""Choose a lesson's bugs from all that its tests catch. The same files give the same choice."""

from typing import NamedTuple, TypeVar

from bulls_cows.tdd.mutation.mistakes.change import Mistake
from bulls_cows.tdd.mutation.planter import Mutant
from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.running.outcome import Failure

MOST_MUTANTS = 20
ENOUGH_MUTANTS = 10
MOST_KINDS = 12
MOST_OF_STATE = 2  # Of each sort.
FEWEST_BUGS = 3
SUBTLEST_FIRST = (Mistake.BOUNDARY, Mistake.NUMBER, Mistake.GUARD, Mistake.ENTRY)

Choice = TypeVar("Choice")
Catches = tuple[Failure, ...]


class Candidate(NamedTuple):
    """A bug that only lessons have. Its name says what goes wrong, and a pupil may read it."""

    edit: Edit
    name: str


def choose_mutants(caught: dict[Mutant, Catches]) -> list[Mutant]:
    """Take the hardest, and return them in the order of the code.

    If those are few, each statement that has none gets an easier one. Otherwise it does not, since
    easy bugs would let thin tests earn most of the mark.
    """
    by_subtlety = sorted(caught, key=lambda mutant: (len(caught[mutant]), _rank(mutant.kind)))
    chosen = choose_hardest({mutant: caught[mutant] for mutant in by_subtlety}, MOST_MUTANTS)
    for mutant in by_subtlety:
        places = [(earlier.edit.file, earlier.statement_lines) for earlier in chosen]
        is_new_place = (mutant.edit.file, mutant.statement_lines) not in places
        if is_new_place and len(chosen) < ENOUGH_MUTANTS:
            chosen.append(mutant)
    chosen += [mutant for mutant in by_subtlety if mutant not in chosen][
        : max(FEWEST_BUGS - len(chosen), 0)
    ]
    return [mutant for mutant in caught if mutant in chosen]


def choose_hardest(caught: dict[Choice, Catches], most: int) -> list[Choice]:
    """A bug adds nothing if every assert that catches a harder one catches it too."""
    chosen: dict[Choice, set[object]] = {}
    for bug in sorted(caught, key=lambda bug: len(caught[bug])):
        asserts = get_asserts(caught[bug])
        if len(chosen) < most and not any(harder <= asserts for harder in chosen.values()):
            chosen[bug] = asserts
    return list(chosen)


def get_asserts(catches: Catches) -> set[object]:
    """Return the places where tests have failed: each test, with its line."""
    return {(failure.test, failure.lines[:1]) for failure in catches}


def _rank(kind: Mistake) -> int:
    return SUBTLEST_FIRST.index(kind) if kind in SUBTLEST_FIRST else len(SUBTLEST_FIRST)
