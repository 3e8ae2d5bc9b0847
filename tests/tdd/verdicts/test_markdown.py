from dataclasses import replace

import pytest

from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.explaining.page import get_page
from bulls_cows.tdd.verdicts.markdown import draw_markdown
from bulls_cows.tdd.verdicts.pages import PageScreen
from bulls_cows.tdd.verdicts.verdict import Page, Verdict
from tests.tdd.learn.learner import COURSE


@pytest.fixture
def show(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr("bulls_cows.tdd.verdicts.pages.is_terminal", lambda stream: True)

    def draw(page):
        PageScreen("keys", colour=True).show_page(page)
        return [
            remove_control_codes(f"|{line}")[1:] for line in capsys.readouterr().out.splitlines()
        ]

    return draw


def test_code_can_be_copied_as_it_stands_and_errors_are_not_markup(show):
    lines = show(Page("", "```python\ndef a():\n    b\n```", "", Verdict(False, "[/bold] *a*")))
    assert lines[:4] == ["def a():", "    b", "", "Not yet. [/bold] *a*"]


RED = Verdict(True, "Red.", "place\nline\nerror\ndiff")
EARLIER = {Stage.RED: Verdict(False, "No test.", "", "Add one."), Stage.GREEN: RED}


@pytest.mark.slow
@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_every_task_fits_80_by_24_whole_with_its_verdict_and_any_hint(show, lesson):
    for step in lesson.steps:
        for stage in (Stage.RED, Stage.GREEN, Stage.REFACTOR, Stage.HUNT):
            verdict = EARLIER.get(stage, Verdict(True, "Green."))
            files = dict.fromkeys(lesson.test_files if stage is Stage.GREEN else (), b"def test")
            page = get_page(lesson, Position(step.number, stage), COURSE, files, verdict)
            for hint in step.get_hints(stage)[-2:] or [""]:
                lines = show(replace(page, hint=f"Hint 1 of 2: {hint}"))
                assert len(lines) <= 24, (step.number, stage)
                assert max(map(len, lines)) <= 80


def test_the_recap_fits_too(show):
    page = get_page(COURSE[-1], Position(1, Stage.DONE), COURSE, {}, Verdict(True, "All caught."))
    assert len(show(page)) <= 24


def test_without_colour_code_keeps_its_backticks():
    assert draw_markdown("Run **this**: `pytest`", 80, colour=False) == "Run this: `pytest`"


def test_code_may_be_as_wide_as_the_terminal_but_prose_may_not():
    line = "a = 1; " * 14 + "b"
    assert draw_markdown(f"```\n{line}\n```", 100, colour=False) == line
    assert len(draw_markdown(line, 100, colour=False).splitlines()) == 2


def test_code_in_a_list_loses_nothing():
    drawn = draw_markdown(f"- Try:\n\n  ```\n  {'x' * 49}\n  ```", 50, colour=False)
    assert drawn.count("x") == 49


def test_a_path_that_is_wider_than_the_page_goes_on_after_a_mark():
    assert draw_markdown("`/a/long/path`", 10, colour=False) == "`/a/long/\n↪path`"
