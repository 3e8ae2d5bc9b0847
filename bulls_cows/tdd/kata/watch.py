"""What `kata` does on each save and each key, while it watches a project."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from bulls_cows.tdd.kata import views
from bulls_cows.tdd.kata.check import check
from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.search.finder import Extent
from bulls_cows.tdd.verdicts.verdict import Light, Page
from bulls_cows.tdd.verdicts.watch_loop import Display, WatchedState

KEYS = "[b]ug hunt  [a]ll missing tests  [s]lips  [q]uit"

EXTENTS = {"b": Extent.SOME, "a": Extent.FEWEST}


class Kata:
    """Checks a project on each save, and answers the keys of the watch.

    The lights are those of this sitting, since nothing is written in the project.
    """

    def __init__(
        self, root: Path, runner: Runner, display: Display, hunt: Callable[[Project, Extent], Page]
    ) -> None:
        self._root = root
        self._runner = runner
        self._display = display
        self._hunt = hunt
        self._lights: list[Light] = []

    def look(self) -> WatchedState:
        return WatchedState(self._read().files)

    def check(self, key: str) -> tuple[Page, WatchedState]:
        project = self._read()
        checked = check(project, self._runner)
        self._lights.append(checked.verdict.light)
        return views.get_page(project, checked, self._lights), WatchedState(project.files)

    def judge(self, files: Files) -> object:
        return check(Project(self._root, files, self._runner.policy.python), self._runner)

    def answer(self, key: str, page: Page, *, is_second: bool) -> None:
        if key == "s":
            task = page.task or "I found no slips."
            slips = replace(
                page, task=task, advice="Press `s` to go back.", verdict=None, lights=()
            )
            self._display.show_page(page if is_second else slips)
        elif key in EXTENTS:
            self._display.show_checking()
            self._display.show_page(self._hunt(self._read(), EXTENTS[key]))

    def _read(self) -> Project:
        return Project.read(self._root, self._runner.policy.python)
