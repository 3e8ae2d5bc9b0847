"""The loop that waits for saves and single keys, for a lesson and for a kata alike."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from bulls_cows.running.errors import WorkspaceError
from bulls_cows.running.job import Files
from bulls_cows.verdicts.verdict import Page, Verdict

# Other files than code are tried only every two seconds or so, since a log may never stop changing.
LOOKS_PER_RECHECK = 40


class Display(Protocol):
    def show_checking(self) -> None: ...
    def show_page(self, page: Page) -> None: ...
    def show_files(self, files: Files) -> None: ...


class Watcher(Protocol):
    def react(self, key: str, *, was_interrupted: bool) -> None:
        """Look for a save, and act on the key, which may be "".

        It compares the files' contents, since editors replace files and WSL sends no events.
        """


def get_footer(keys: str, has_keys: bool) -> str:
    return f"Watching for saves.  {keys if has_keys else 'Ctrl-C ends it.'}"


def run_watch(watcher: Watcher, display: Display, wait_for_key: Callable[[], str]) -> None:
    """Run until the key q. `wait_for_key` returns "" after a moment without one."""
    trouble = ""
    key = ""
    while (pressed := wait_for_key().lower()) != "q":
        if not trouble:  # Otherwise the key that met the trouble is tried again.
            key = pressed
        try:
            watcher.react(key, was_interrupted=bool(trouble))
            trouble = ""
        except WorkspaceError as error:
            if str(error) != trouble:
                display.show_page(_get_waiting_page(error))
            trouble = str(error)


def get_gist(verdict: Verdict) -> Verdict:
    """The address of an object differs from run to run."""
    return replace(verdict, details=re.sub(r" at 0x\w+", "", verdict.details))


def _get_waiting_page(error: WorkspaceError) -> Page:
    advice = "I am waiting, and will go on as soon as that is put right."
    return Page("", "", advice, Verdict(False, str(error)))
