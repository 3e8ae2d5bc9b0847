"""A progress bar, drawn with Rich."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from bulls_cows.terminal.output import is_terminal
from bulls_cows.terminal.packages import is_installed

Item = TypeVar("Item")


def with_progress_bar(
    items: Iterable[Item], total: int, label: str, colour: bool
) -> Iterator[Item]:
    """Pass the items on. If standard error is a terminal, it shows a bar until the end."""
    if not (is_terminal(sys.stderr) and is_installed("rich")):
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, no_color=not colour)
    with Progress(console=console, transient=True, redirect_stdout=False) as progress:
        yield from progress.track(items, total, description=label)
