"""A progress bar, drawn with Rich."""

from collections.abc import Iterable

from rich.console import Console
from rich.progress import Progress


def with_progress_bar(items: Iterable[int], total: int, label: str, colour: bool) -> Iterable[int]:
    """Pass the items on. The bar goes to standard error, and is gone at the end."""
    console = Console(stderr=True, no_color=not colour)
    with Progress(console=console, transient=True, redirect_stdout=False) as progress:
        yield from progress.track(items, total, description=label)
