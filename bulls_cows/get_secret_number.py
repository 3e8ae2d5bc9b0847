"""Draw a secret, so that every possible one is equally likely."""

from random import Random

from bulls_cows.correct_leading_zero import correct_leading_zero
from bulls_cows.rules import Rules


def get_secret_number(rules: Rules = Rules(), *, rng: Random | None = None) -> str:
    """Return a random secret that fits the rules.

    >>> get_secret_number(rng=Random(1))
    '8712'
    """
    digits = _draw_digits(rules, rng or Random())
    if not rules.leading_zero and not rules.repeats:
        # Moving the zero is fair only for draws that do not end in 0, so the digit known not
        # to be 0 goes last. discarded_examples/move_any_zero.py shows what happens otherwise.
        digits = correct_leading_zero([*digits[1:], digits[0]])
    return "".join(str(digit) for digit in digits)


def _draw_digits(rules: Rules, rng: Random) -> list[int]:
    """Draw one digit at a time. The first is 0 only if a secret may start with 0."""
    pool = [int(digit) for digit in rules.digits]
    drawn = [_pick([digit for digit in pool if rules.leading_zero or digit != 0], rng)]
    for _ in range(rules.length - 1):
        drawn.append(_pick([digit for digit in pool if rules.repeats or digit not in drawn], rng))
    return drawn


def _pick(choices: list[int], rng: Random) -> int:
    # Not rng.choice(): only random() is promised to repeat a seed's values on every Python.
    return choices[int(rng.random() * len(choices))]
