"""What `kata` does on each save and each key, while it watches a project."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bulls_cows.kata import views
from bulls_cows.kata.check import KataCheck, check
from bulls_cows.kata.project import Project
from bulls_cows.running.runner import Runner
from bulls_cows.running.snapshot import get_digest
from bulls_cows.verdicts.verdict import Page
from bulls_cows.verdicts.watch_loop import LOOKS_PER_RECHECK, Display, get_gist

FILES_PER_LOOK = 100  # A larger project is read less often, so that watching it stays cheap.


@dataclass(frozen=True)
class ExtraKey:
    """Its page stays on the screen until the next save or key."""

    letter: str
    label: str  # For the footer, such as "[b]ug hunt".
    get_page: Callable[[Project], Page]


def name_keys(extra_keys: Sequence[ExtraKey] = ()) -> str:
    return "  ".join([*(key.label for key in extra_keys), "[s]lips", "[q]uit"])


class KataWatcher:
    """The lights are those of this sitting, since nothing is written in the project."""

    def __init__(
        self, root: Path, runner: Runner, display: Display, extra_keys: Sequence[ExtraKey] = ()
    ) -> None:
        self._runner = runner
        self._display = display
        self._extra_keys = {key.letter: key for key in extra_keys}
        self._looks = 0
        self._rest = 0
        self._shows_slips = False
        self._project = Project.read(root)
        display.show_checking()
        self._checked = check(self._project, runner)
        self._lights = [self._checked.verdict.light]
        self._show_verdict()

    def react(self, key: str, *, was_interrupted: bool) -> None:
        self._looks += 1
        self._rest -= 1
        if self._rest > 0 and not key and not was_interrupted:
            return
        project = Project.read(self._project.root)
        self._rest = len(project.files) // FILES_PER_LOOK
        if self._check_changes(project) or was_interrupted:
            self._show_verdict()
        if key == "s":
            self._toggle_slips()
        elif key in self._extra_keys:
            self._display.show_checking()
            self._display.show_page(self._extra_keys[key].get_page(project))

    def _check_changes(self, project: Project) -> bool:
        """Return whether there is news. Another file than code is news if the verdict changes."""
        if project.files == self._project.files:
            return False
        is_a_save = get_digest(project.files) != get_digest(self._project.files)
        if is_a_save:
            self._display.show_checking()
        elif self._looks < LOOKS_PER_RECHECK:
            return False
        checked = check(project, self._runner)
        is_news = is_a_save or _differ(checked, self._checked)
        self._project = project
        self._checked = checked
        self._looks = 0
        if is_news:
            self._lights.append(checked.verdict.light)
        return is_news

    def _show_verdict(self) -> None:
        self._shows_slips = False
        self._display.show_page(views.get_page(self._project, self._checked, self._lights))

    def _toggle_slips(self) -> None:
        if self._shows_slips:
            self._show_verdict()
            return
        self._shows_slips = True
        page = views.get_page(self._project, self._checked)
        task = page.task or "I found no slips."
        self._display.show_page(
            replace(page, task=task, advice="Press `s` to go back.", verdict=None)
        )


def _differ(one: KataCheck, other: KataCheck) -> bool:
    return get_gist(one.verdict) != get_gist(other.verdict) or one.slips != other.slips
