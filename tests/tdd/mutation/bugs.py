"""A short way to ask the planter what it makes of a piece of code."""

from bulls_cows.tdd.mutation.planter import plant


def get_bugs(code, kind=None):
    """Return the new lines of each mutant, or of each that is of this kind."""
    mutants = plant("a.py", code.encode())
    return [one.edit.new.strip() for one in mutants if kind in (None, one.kind)]
