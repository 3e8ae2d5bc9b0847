"""Read the answer to a yes-or-no question."""

from bulls_cows.normalize_guess import normalize_guess

YES = ("y", "yes")


def is_yes(answer: str) -> bool:
    """Return whether the answer is y or yes, in any case.

    >>> is_yes(" Yes ")
    True
    """
    return normalize_guess(answer).lower() in YES
