"""Work out which secrets still fit, and what to guess next. Nothing here reads or prints."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bulls_cows.solver.next_guess import get_candidates, get_next_guess

__all__ = ["get_candidates", "get_next_guess"]


def __getattr__(name: str) -> object:
    """Import NumPy only when it is needed: the size limit and a book's total do without it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from bulls_cows.solver import next_guess

    return getattr(next_guess, name)
