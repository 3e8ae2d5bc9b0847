"""The exact search that writes the books: a development tool. docs/solver.md explains it."""

from collections.abc import Callable
from typing import TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    """Compile on first use. Releasing the GIL lets a progress bar move meanwhile."""
    return cast(Function, njit(nogil=True)(function))
