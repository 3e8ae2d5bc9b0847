"""How many games took how many guesses, as a table with bars."""

from collections import Counter
from collections.abc import Mapping
from math import ceil

from bulls_cows.terminal.screen import Table

BAR = 40
BESIDE_THE_BAR = 25  # The two other columns, and the borders.
LAST_ROW = 15


def get_histogram(games: Mapping[int, int], width: int, title: str = "") -> Table:
    bar = max(min(BAR, width - BESIDE_THE_BAR), 1)
    counts: Counter[int] = Counter()
    for guesses, count in games.items():
        counts[min(guesses, LAST_ROW)] += count
    last = f"{LAST_ROW}+" if max(games) > LAST_ROW else LAST_ROW
    most = max(counts.values())
    rows = [
        (last if row == LAST_ROW else row, counts[row], "█" * ceil(bar * counts[row] / most))
        for row in range(min(counts), max(counts) + 1)
    ]
    return Table(("Guesses", "Games", ""), rows, title)
