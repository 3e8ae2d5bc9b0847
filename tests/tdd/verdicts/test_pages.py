import re

import pytest

from bulls_cows.tdd.learn.watch import KEYS
from bulls_cows.tdd.verdicts.pages import CLEAR, CLEAR_LINE, PageScreen
from bulls_cows.tdd.verdicts.verdict import CUT, Light, Page, Verdict
from bulls_cows.tdd.verdicts.watch_loop import get_footer


def show(capsys, verdict):
    PageScreen("keys").show_page(Page("Here", "**Do**\n```python\n  x\n```", "go", verdict))
    return capsys.readouterr().out


def test_a_pass_comes_first_and_a_failure_last(capsys):
    assert (
        show(capsys, Verdict(True, "Fine.")) == "OK. Fine.\n\nHere\n\nDo\n\n  x\n\nNext: go\nkeys\n"
    )
    assert show(capsys, Verdict(False, "Oh.", "a.py:1\n    b")).endswith(
        "  x\n\nNot yet. Oh.\n  a.py:1\n      b\n\nNext: go\nkeys\n"
    )


def test_what_the_learners_code_says_cannot_command_the_terminal(capsys):
    assert "\x1b" not in show(capsys, Verdict(False, "\x1b[2J", "\x1b[2J"))


def test_a_page_that_is_too_high_gives_up_its_task_and_never_the_failure(capsys, monkeypatch):
    monkeypatch.setenv("LINES", "12")
    verdict = Verdict(True, "Red.", "the failure")
    page = Page(
        "Here",
        "```\n" + "task\n" * 9 + "```",
        "go",
        verdict,
        "intro",
        "hint",
        [Light.AMBER, Light.RED] * 2,
    )
    pages = PageScreen("keys", clear=True, fit=True)
    pages.show_page(page)
    pages.show_checking()
    assert capsys.readouterr().out.removeprefix(CLEAR).split("\n") == [
        *("OK. Red.", "  the failure", "", "Here  Lights: ARAR", ""),
        *("task", "task", CUT, "", "hint", "Next: go", f"keys{CLEAR_LINE}Checking..."),
    ]


@pytest.fixture
def on_terminal(capsys, monkeypatch):
    """Call it with a number of columns."""

    def resize(columns):
        monkeypatch.setattr("bulls_cows.tdd.verdicts.pages.is_terminal", lambda stream: True)
        monkeypatch.setenv("COLUMNS", str(columns))

    return resize


PROSE = "word " * 40
CODE = "assert correct_leading_zero([0, 1, 2, 3]) == [1, 2, 3, 0], 'the zero goes last'"


@pytest.mark.parametrize(("columns", "widest"), [(50, 50), (56, 56), (200, 79)])
def test_a_page_fits_the_terminal_and_prose_has_79_columns_at_most(
    capsys, on_terminal, columns, widest
):
    on_terminal(columns)
    where = "Lesson 1 of 10: leading-zero, step 1 of 3, REFACTOR"
    verdict = Verdict(False, f"{PROSE} {'x' * 60}", CODE[:70])
    page = Page(where, PROSE, f"`{'y' * 60}`", verdict, hint=PROSE, lights=[Light.RED] * 99)
    pages = PageScreen(get_footer(KEYS, has_keys=True))

    pages.show_page(page)
    pages.show_notes([PROSE])

    out = capsys.readouterr().out
    assert max(map(len, out.splitlines())) <= widest
    assert KEYS in out


def test_code_that_is_too_long_is_marked_wherever_it_is_shown(capsys, on_terminal):
    on_terminal(50)
    pages = PageScreen()

    pages.show_page(Page("", f"```python\n{CODE}\n```", "", Verdict(False, "No.", CODE)))
    pages.show_files({"a.py": CODE.encode()})

    unfolded = re.sub("\n *↪", "", capsys.readouterr().out)
    assert unfolded.count(CODE) == 3


def test_a_solution_in_a_pipe_is_left_whole(capsys):
    PageScreen().show_files({"a.py": f"{CODE}  # A remark.".encode()})
    assert f"{CODE}  # A remark." in capsys.readouterr().out


def test_the_evidence_is_never_taken_for_a_command(capsys, monkeypatch):
    monkeypatch.setattr("bulls_cows.terminal.program._is_on_path", lambda script: False)
    out = show(capsys, Verdict(False, "Run `pytest`.", "It printed: `pytest`"))
    assert "Run `python -m pytest`.\n  It printed: `pytest`" in out


@pytest.mark.parametrize(
    ("lights", "verdict", "is_explained"),
    [
        ([], Verdict(False, "No."), False),
        ([Light.RED], Verdict(False, "No."), True),
        ([Light.RED] * 9, Verdict(False, "No."), False),
        ([Light.RED] * 9, None, True),
    ],
)
def test_the_first_lights_are_explained_and_so_are_those_above_the_whole_task(
    capsys, lights, verdict, is_explained
):
    PageScreen().show_page(Page("Here", "", "", verdict, lights=lights))
    assert ("R red (a test fails)" in capsys.readouterr().out) == is_explained


def test_an_intro_that_does_not_fit_is_not_dropped_in_silence(capsys, monkeypatch):
    monkeypatch.setenv("LINES", "12")
    page = Page("Here", "task", "go", Verdict(True, "Done."), intro="intro\n\n" * 9)
    PageScreen(fit=True).show_page(page)
    assert f"task\n{CUT}" in capsys.readouterr().out


def test_a_command_that_does_not_fit_gets_a_line_of_its_own(capsys, on_terminal):
    on_terminal(50)
    PageScreen().say("Then, in a terminal in that folder, run: bulls-cows learn")
    assert capsys.readouterr().out.endswith("run:\nbulls-cows learn\n")


def test_in_a_pipe_a_long_line_of_code_stays_whole(capsys):
    line = "assert " + "1 + " * 40 + "1"
    PageScreen("").show_page(Page("", f"```\n{line}\n```", "", None))
    assert line in capsys.readouterr().out
