import pytest

from bulls_cows.tdd.kata.check import KataCheck
from bulls_cows.tdd.kata.slips import ListedSlip
from bulls_cows.tdd.kata.views import export_check, get_page
from bulls_cows.tdd.verdicts.directions import Directions
from bulls_cows.tdd.verdicts.pages import PageScreen
from bulls_cows.tdd.verdicts.verdict import Verdict
from tests.tdd.kata.projects import as_project


def test_the_verdict_comes_before_the_slips_and_names_stay_text(capsys):
    slip = ListedSlip("a", "\x1b[2J__init__.py: *a* is odd. Write `a == b` there.")
    checked = KataCheck(Verdict(True, "Green."), [slip])

    PageScreen().show_page(get_page(as_project({}, name="\x1b[2Jleap"), checked))

    assert capsys.readouterr().out.split("\n\n") == [
        *("Kata: leap", "OK. Green.", "1 slip:"),
        " • __init__.py: *a* is odd. Write `a == b` there.\n",
    ]


def test_a_lone_backtick_in_a_name_is_no_markup():
    checked = KataCheck(Verdict(True, ""), [ListedSlip("a", "a`b.py")])
    assert get_page(as_project({}), checked).task.endswith(r"a\`b.py")


def test_json_has_the_light_and_each_slip():
    checked = KataCheck(Verdict(False, "Amber.", "line", "Go."), [ListedSlip("a", "Odd.", True)])
    assert export_check(checked, Directions()) == {
        "light": "amber",
        "message": "Amber.",
        "details": "line",
        "advice": "Go.",
        "slips": [{"test": "a", "text": "Odd."}],
    }


@pytest.mark.parametrize("colour", [False, True])
def test_a_low_terminal_shows_the_first_slips_and_the_key_for_the_rest(capsys, monkeypatch, colour):
    monkeypatch.setenv("LINES", "12")
    checked = KataCheck(Verdict(False, "Amber."), [ListedSlip("a", f"No. {n}.") for n in range(30)])

    PageScreen(fit=True, colour=colour).show_page(get_page(as_project({}), checked))

    lines = capsys.readouterr().out.splitlines()
    assert len(lines) < 12
    assert lines[-2].endswith("No. 3.")
    assert "Press s for all the slips." in lines[-1]
