import pytest

from bulls_cows.kata.hunt import HuntedBug, KataHunt
from bulls_cows.kata.hunt_views import export_hunt, get_page
from bulls_cows.mutation.changes import Mistake
from bulls_cows.mutation.inside.search import Example
from bulls_cows.mutation.planter import Mutant
from bulls_cows.running.outcome import TestId
from bulls_cows.verdicts.verdict import Verdict

OLD = "    if year % 400 == 0:"
NEW = "    if year % 401 == 0:"
YEAR_2000 = Example("is_leap(2000)", "True", "False")


def make_bug(example=None, caught_by=None, old=OLD, new=NEW, is_never_run=False):
    bug = Mutant("leap.py", 4, old, new, Mistake.NUMBER, range(4, 5), "is_leap")
    return HuntedBug(bug, caught_by, example, is_never_run)


CAUGHT = make_bug(caught_by=TestId("test_leap.py", "test_years[2000]"))


def show(*bugs, **facts):
    return get_page(KataHunt(bugs=list(bugs), **facts)).task


def test_a_missed_bug_is_shown_beside_the_code_and_with_its_example():
    page = get_page(KataHunt(bugs=[CAUGHT, make_bug(YEAR_2000)]))

    assert page.verdict == Verdict(False, "Your tests caught 1 of 2 bugs.")
    assert page.task.splitlines() == [
        "leap.py:4 has a bug that no test notices:",
        "```",
        "    if year % 400 == 0:    yours",
        "    if year % 401 == 0:    with the bug",
        "```",
        "`is_leap(2000)` gives `True`, and with the bug `False`. Which is right? Test it.",
    ]


@pytest.mark.parametrize(
    ("yours", "bugged", "words"),
    [
        ("1", "raises E()", "`f()` gives `1`, and with the bug raises `E()`."),
        ("raises E()", "1", "`f()` raises `E()`, and with the bug gives `1`."),
        ("raises E()", "raises F()", "`f()` raises `E()`, and with the bug raises `F()`."),
    ],
)
def test_an_error_is_raised_and_a_value_is_given(yours, bugged, words):
    assert words in show(make_bug(Example("f()", yours, bugged)))


@pytest.mark.parametrize("call", ["f('`')", f"f('{'a long text ' * 5}')"])
def test_an_example_that_a_sentence_would_spoil_is_set_out_as_a_table(call):
    text = show(make_bug(Example(call, "1", "2")))
    assert f"```\n{call}\n    yours:         1\n    with the bug:  2\n```" in text


def test_of_several_bugs_on_one_line_the_simplest_is_shown():
    text = show(make_bug(Example("is_leap(123456)", "True", "False")), make_bug(YEAR_2000))
    assert "leap.py:4 has 2 bugs that no test notices, such as:" in text
    assert "123456" not in text


def test_a_bug_of_several_lines_has_its_labels_above():
    text = show(make_bug(YEAR_2000, old="return (a\n  + b)", new="return None"))
    assert "  yours:\n    return (a\n      + b)\n  with the bug:\n    return None" in text


def test_a_bug_without_an_example_is_listed_apart_and_does_not_fail_the_hunt():
    page = get_page(KataHunt(bugs=[make_bug()]))
    assert page.verdict.passed
    assert "may be harmless" in page.task
    assert "if year % 401 == 0:    with the bug" in page.task


def test_lines_that_never_run_are_one_finding():
    bug = make_bug(YEAR_2000, is_never_run=True)
    text = show(bug, bug, never_run={"leap.py": [range(4, 7), range(9, 10)]})
    assert text == "leap.py:4-6, 9 are never run by a test. `is_leap(2000)` would run line 4."


def test_what_the_hunt_could_not_judge_is_said():
    text = show(CAUGHT, left_out=2, unreadable=["old.py"], has_seen_all=False)
    assert "leaves out 2 bugs" in text
    assert "Python cannot read old.py" in text
    assert "I cannot tell which run" in text


def test_the_json_has_every_bug():
    fields = export_hunt(KataHunt(bugs=[CAUGHT, make_bug(YEAR_2000)]))

    place = {"file": "leap.py", "line": 4, "old": OLD, "new": NEW}
    example = {"call": "is_leap(2000)", "yours": "True", "bugged": "False"}
    assert fields == {
        "valid": True,
        "caught": 1,
        "total": 2,
        "message": "Your tests caught 1 of 2 bugs.",
        "bugs": [
            place | {"caught_by": "test_years", "example": None},
            place | {"caught_by": None, "example": example},
        ],
    }


def test_a_refused_hunt_is_not_valid():
    fields = export_hunt(KataHunt(Verdict(False, "No code.", "", "Write some.")))
    assert (fields["valid"], fields["message"]) == (False, "No code. Write some.")
