"""Check on every save, and react to single keys."""

from collections.abc import Callable
from typing import Protocol

from bulls_cows.learn.course import Files
from bulls_cows.learn.explain import Verdict
from bulls_cows.learn.page import Page
from bulls_cows.learn.tutor import Tutor

KEYS = "[h]int  [s]olution  [n]ext  [q]uit"
# Refactoring may take several saves, and a finished hunt is worth a look.
WAITING = {
    "refactor": "Tidy up if you like. Press `n` to move on.",
    "hunt": "Press `n` for the next lesson.",
}


class Display(Protocol):
    def show_page(self, page: Page) -> None: ...
    def show_hints(self, hints: list[str]) -> None: ...
    def show_files(self, files: Files) -> None: ...


def watch(tutor: Tutor, display: Display, wait_for_key: Callable[[], str]) -> None:
    """Run until the key q. `wait_for_key` returns "" after a moment without one.

    The files' contents are compared, since editors replace files and WSL sends no events.
    """
    seen, key = None, ""
    while key != "q":
        if key == "h":
            display.show_hints(tutor.get_hints())
        elif key == "s":
            display.show_files(tutor.get_solution())
        files, position = tutor.workspace.read(), tutor.position
        if key == "n" or (files, position) != seen:
            stage, verdict = position[1].stage, tutor.check(files)
            tutor.runner.stop()  # A new worker for each check: the learner's code ran in this one.
            if (files, position) != (tutor.workspace.read(), tutor.position):
                seen = None  # Saved again meanwhile, so this verdict is out of date.
                key = "n" if key == "n" else ""
                continue
            if verdict.passed and (key == "n" or stage not in WAITING):
                tutor.move_on()
            seen = files, tutor.position
            if seen[1][1].stage == "hunt" != stage:
                seen = None  # The hunt starts by itself, next time round.
            else:
                display.show_page(_get_page(tutor, verdict, stage))
        key = wait_for_key().lower()


def _get_page(tutor: Tutor, verdict: Verdict, checked_stage: str) -> Page:
    stage = tutor.position[1].stage
    if checked_stage == "hunt" != stage:  # Its list of bugs was on the screen before this one.
        verdict = verdict._replace(details="")
    page = tutor.get_page(verdict)
    if verdict.passed and stage in WAITING:
        return page._replace(advice=WAITING[stage])
    return page
