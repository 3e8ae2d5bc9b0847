"""The loop that waits for saves and single keys, for a lesson and for a kata alike."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol

from bulls_cows.tdd.running.errors import WorkspaceError
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.snapshot import get_digest
from bulls_cows.tdd.verdicts.verdict import Page, Verdict

# Other files than code are tried only every two seconds or so, since a log may never stop changing.
LOOKS_PER_RECHECK = 40
FILES_PER_LOOK = 100  # A larger project is read less often, so that watching it stays cheap.


class Display(Protocol):
    """What a watch needs of a screen."""

    def show_checking(self) -> None: ...
    def show_page(self, page: Page) -> None: ...
    def show_files(self, files: Files) -> None: ...


@dataclass(frozen=True)
class WatchedState:
    """All that a verdict depends on."""

    files: Files
    place: object = None  # Where the learner is, in a course.

    def is_same_save(self, other: "WatchedState") -> bool:
        """A file that is neither code nor settings, such as a log, may differ."""
        return self.place == other.place and get_digest(self.files) == get_digest(other.files)


class Subject(Protocol):
    """What a watch needs of the thing that it watches, which is a lesson or a kata."""

    def look(self) -> WatchedState: ...

    def check(self, key: str) -> tuple[Page, WatchedState]:
        """Return the page on the latest save, and what that page stands for."""

    def judge(self, files: Files) -> object:
        """Return what the last check would have said of these files."""

    def answer(self, key: str, page: Page, *, is_second: bool) -> None:
        """Show what the key asks for, if anything. The second press in a row may go back."""


class Watcher:
    """Notices each save and each key, and has its subject check the files or answer.

    It compares the files' contents, since editors replace files and WSL sends no events.
    """

    def __init__(self, subject: Subject, display: Display, checking_keys: Collection[str] = ()):
        self._subject = subject
        self._display = display
        self._checking_keys = checking_keys
        self._looks = 0
        self._open_key = ""

    def begin(self) -> None:
        self._display.show_checking()
        self._check("")

    def react(self, key: str, *, was_interrupted: bool) -> None:
        """After an interruption, the screen is left alone until there is a page to show."""
        self._looks += 1
        is_resting = self._looks % (1 + len(self._watched.files) // FILES_PER_LOOK)
        if is_resting and not key and not was_interrupted:
            return
        if self._has_news(self._subject.look()) or key in self._checking_keys:
            if not was_interrupted:
                self._display.show_checking()
            self._check(key)
        elif was_interrupted:
            self._display.show_page(self._page)
        if key:
            self._subject.answer(key, self._page, is_second=key == self._open_key)
            self._open_key = "" if key == self._open_key else key

    def _check(self, key: str) -> None:
        self._page, self._watched = self._subject.check(key)
        self._display.show_page(self._page)
        self._open_key = ""

    def _has_news(self, watched: WatchedState) -> bool:
        """A change to another file than code is news only if it changes the verdict."""
        if watched == self._watched:
            return False
        if not watched.is_same_save(self._watched):
            return True
        if self._looks < LOOKS_PER_RECHECK:
            return False
        self._looks = 0
        is_news = self._subject.judge(watched.files) != self._subject.judge(self._watched.files)
        self._watched = self._watched if is_news else watched
        return is_news


def get_footer(keys: str, has_keys: bool) -> str:
    return f"Watching for saves.  {keys if has_keys else 'Ctrl-C ends it.'}"


def run_watch(watcher: Watcher, display: Display, wait_for_key: Callable[[], str]) -> None:
    """Run until the key q. `wait_for_key` returns "" after a moment without one."""
    watcher.begin()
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


def _get_waiting_page(error: WorkspaceError) -> Page:
    advice = "I am waiting, and will go on as soon as that is put right."
    return Page("", "", advice, Verdict(False, str(error)))
