"""How large a game the solver takes on."""

from math import perm

from bulls_cows.rules import Rules
from bulls_cows.terminal.packages import require

MAX_CODES = 1_000_000


class TooManyCodesError(ValueError):
    """The rules allow more secrets than the solver handles."""


def count_secrets(rules: Rules) -> int:
    digits = len(rules.digits)
    rest = rules.length - 1
    first = digits - ("0" in rules.digits and not rules.leading_zero)
    return first * (int(digits**rest) if rules.repeats else perm(digits - 1, rest))


def check_size(rules: Rules) -> None:
    if (count := count_secrets(rules)) > MAX_CODES:
        raise TooManyCodesError(
            f"These rules allow {count:,} codes, and the solver's limit is {MAX_CODES:,}."
        )


def require_solver(feature: str, rules: Rules) -> None:
    check_size(rules)
    require(feature, "numpy")
