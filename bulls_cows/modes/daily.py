"""The result of a daily round, in lines that can be shared."""

from bulls_cows.pluralize import pluralize
from bulls_cows.round import Round

SHOWN = 12  # Turns that fit on one line.


def get_share(day: str, round_: Round, *, hinted: bool) -> str:
    """Show each score as B for a bull and C for a cow, in an order that says nothing of places."""
    how = f"{'won in' if round_.won else 'gave up after'} {pluralize(round_.attempts, 'attempt')}"
    marks = [
        ("B" * bulls + "C" * cows).ljust(round_.rules.length, ".")
        for bulls, cows in round_.scores.values()
    ]
    if len(marks) > SHOWN:
        marks[SHOWN:] = [f"and {len(marks) - SHOWN:,} more"]
    heading = f"Bulls and Cows {day}: {how}{', with hints' if hinted else ''}"
    return f"{heading}\n{' '.join(marks)}".rstrip()
