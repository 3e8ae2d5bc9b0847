"""What the tutor does on each save and each key, while it watches a workspace."""

from collections.abc import Callable
from dataclasses import replace

from bulls_cows.tdd.learn.course.lesson import Goal
from bulls_cows.tdd.learn.course.position import Stage
from bulls_cows.tdd.learn.tutor import CheckedSave, Tutor
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.verdicts.verdict import Page
from bulls_cows.tdd.verdicts.watch_loop import Display, WatchedState, Watcher, run_watch

KEYS = "[h]int  [s]olution  [t]ask  [n]ext  [q]uit"
WAITING = {
    Stage.REFACTOR: "Tidy up, or leave it. Press `n` to move on.",
    Stage.HUNT: "Press `n` to move on.",
}


def watch(tutor: Tutor, display: Display, wait_for_key: Callable[[], str]) -> None:
    run_watch(Watcher(_Lessons(tutor, display), display, ["n"]), display, wait_for_key)


class _Lessons:
    """Checks a workspace on each save, and answers the keys of the watch."""

    def __init__(self, tutor: Tutor, display: Display) -> None:
        self._tutor = tutor
        self._display = display

    def look(self) -> WatchedState:
        return self._tutor.get_state().watched

    def check(self, key: str) -> tuple[Page, WatchedState]:
        tutor = self._tutor
        checked = tutor.check(wants_to_move_on=key == "n")
        while checked.has_moved_on and _needs_no_save(tutor, checked):
            unseen = checked.remark
            checked = tutor.check(wants_to_move_on=False)
            message = f"{checked.verdict.message} {unseen}".strip()
            checked = replace(checked, verdict=replace(checked.verdict, message=message))
        state = self._judged = checked.state
        if checked.has_moved_on:
            state = replace(state, lesson=tutor.lesson, position=tutor.position)
        return _get_page(tutor, checked), state.watched

    def judge(self, files: Files) -> object:
        return self._tutor.judge(replace(self._judged, files=files))

    def answer(self, key: str, page: Page, *, is_second: bool) -> None:
        match key:
            case "h":
                self._display.show_checking()
                self._display.show_page(replace(page, hint=self._tutor.get_hints()[-1]))
            case "s":
                self._display.show_files(self._tutor.get_solution())
            case "t":
                self._display.show_page(page if is_second else self._tutor.get_page())


def _needs_no_save(tutor: Tutor, checked: CheckedSave) -> bool:
    """A hunt starts by itself. So does a green, if the code was written before its test."""
    stage = tutor.position.stage
    return stage is Stage.HUNT or (stage is Stage.GREEN and not checked.verdict.has_shown_red)


def _get_page(tutor: Tutor, checked: CheckedSave) -> Page:
    verdict = checked.verdict
    if checked.has_moved_on and not verdict.has_shown_red:
        verdict = replace(verdict, details="")  # A list of caught bugs would crowd out the task.
    page = tutor.get_page(verdict)
    position = tutor.position
    is_untried = checked.has_moved_on and tutor.step.goal is Goal.UNTANGLE
    if verdict.passed and position.stage in WAITING and not is_untried:
        return replace(page, advice=WAITING[position.stage])
    if verdict.passed and position.stage is Stage.RED and position.step > 1:
        return replace(page, advice=f"{page.advice} If you have that test already, press `n`.")
    return page
