"""What the tutor does on each save and each key, while it watches a workspace."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bulls_cows.learn.course.lesson import Goal
from bulls_cows.learn.course.position import Stage
from bulls_cows.learn.tutor import CheckedSave, State, Tutor
from bulls_cows.verdicts.verdict import Light, Page
from bulls_cows.verdicts.watch_loop import LOOKS_PER_RECHECK, Display, get_gist, run_watch

KEYS = "[h]int  [s]olution  [t]ask  [n]ext  [q]uit"
WAITING = {
    Stage.REFACTOR: "Tidy up, or leave it. Press `n` to move on.",
    Stage.HUNT: "Press `n` to move on.",
}


@dataclass(frozen=True)
class Shown:
    page: Page
    state: State  # What the page stands for.
    judged: State  # What its verdict is about, which may be the stage before.


def watch(tutor: Tutor, display: Display, wait_for_key: Callable[[], str]) -> None:
    run_watch(_Watcher(tutor, display), display, wait_for_key)


class _Watcher:
    def __init__(self, tutor: Tutor, display: Display) -> None:
        self._tutor = tutor
        self._display = display
        self._shows_task = False
        self._looks = 0
        display.show_checking()
        self._shown = _check(tutor, display, wants_to_move_on=False)

    def react(self, key: str, *, was_interrupted: bool) -> None:
        """After an interruption, the screen is left alone until there is a page to show."""
        state = self._tutor.get_state()
        if key == "n" or self._needs_a_check(state):
            if not was_interrupted:
                self._display.show_checking()
            self._shown = _check(self._tutor, self._display, wants_to_move_on=key == "n")
            self._shows_task = False
        elif was_interrupted:
            self._display.show_page(self._shown.page)
        self._show_help(key)

    def _show_help(self, key: str) -> None:
        tutor = self._tutor
        page = self._shown.page
        match key:
            case "h":
                self._display.show_checking()
                self._display.show_page(replace(page, hint=tutor.get_hints()[-1]))
            case "s":
                self._display.show_files(tutor.get_solution())
            case "t":
                self._shows_task = not self._shows_task
                self._display.show_page(tutor.get_page() if self._shows_task else page)

    def _needs_a_check(self, state: State) -> bool:
        """A change to another file than code is shown only if it changes the verdict."""
        shown = self._shown
        if state == shown.state:
            return False
        if not state.is_same_save(shown.state):
            return True
        self._looks += 1
        if self._looks % LOOKS_PER_RECHECK:
            return False
        judged = replace(shown.judged, files=state.files)
        if get_gist(self._tutor.judge(shown.judged)) != get_gist(self._tutor.judge(judged)):
            return True
        self._shown = Shown(shown.page, state, judged)
        return False


def _check(tutor: Tutor, display: Display, *, wants_to_move_on: bool) -> Shown:
    """Show a verdict on the latest save."""
    checked = tutor.check(wants_to_move_on=wants_to_move_on)
    while checked.has_moved_on and _needs_no_save(tutor, checked):
        unseen = checked.remark
        checked = tutor.check(wants_to_move_on=False)
        message = f"{checked.verdict.message} {unseen}".strip()
        checked = replace(checked, verdict=replace(checked.verdict, message=message))
    page = _get_page(tutor, checked)
    display.show_page(page)
    state = checked.state
    if checked.has_moved_on:
        state = replace(state, lesson=tutor.lesson, position=tutor.position)
    return Shown(page, state, checked.state)


def _needs_no_save(tutor: Tutor, checked: CheckedSave) -> bool:
    """A hunt starts by itself. So does a green, if the code was written before its test."""
    stage = tutor.position.stage
    return stage is Stage.HUNT or (stage is Stage.GREEN and checked.verdict.light is Light.GREEN)


def _get_page(tutor: Tutor, checked: CheckedSave) -> Page:
    verdict = checked.verdict
    if checked.has_moved_on and verdict.light is Light.GREEN:
        verdict = replace(verdict, details="")  # A list of caught bugs would crowd out the task.
    page = tutor.get_page(verdict)
    position = tutor.position
    is_untried = checked.has_moved_on and tutor.step.goal is Goal.UNTANGLE
    if verdict.passed and position.stage in WAITING and not is_untried:
        return replace(page, advice=WAITING[position.stage])
    return page
