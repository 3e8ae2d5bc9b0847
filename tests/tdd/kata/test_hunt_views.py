import pytest

from bulls_cows.tdd.kata.hunt import KataHunt
from bulls_cows.tdd.kata.hunt_views import export_hunt, get_block_page, get_page
from bulls_cows.tdd.mutation.hunt import MutantResult
from bulls_cows.tdd.mutation.mistakes.change import Mistake
from bulls_cows.tdd.mutation.planter import Mutant
from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.running.outcome import Error, Failure, TestId
from bulls_cows.tdd.search.finder import Finding
from bulls_cows.tdd.search.inside.records import Crash, Example, Target, Witness
from bulls_cows.tdd.search.pasting import write_paste
from bulls_cows.tdd.search.witnesses import aim_at
from bulls_cows.tdd.verdicts.directions import Directions
from bulls_cows.tdd.verdicts.pages import PageScreen
from bulls_cows.tdd.verdicts.verdict import Verdict

OLD = "    if year % 400 == 0:"
NEW = "    if year % 401 == 0:"
YEAR_2000 = Example("is_leap(2000)", "True", "False")
CAUGHT = MutantResult(Failure(TestId("test_leap.py", "test_years[2000]"), Error.ASSERTION, ""))
CRASH = Crash("leap.py", 2, ["from leap import is_leap"], ["is_leap(0)"], "ZeroDivisionError: 0")


def make_mutant(line=4, old=OLD):
    return Mutant(Edit("leap.py", line, old, NEW), Mistake.NUMBER, range(line, line + 1), "is_leap")


def make_gap(target, lines=1):
    body = [f"assert is_leap({target.first_line})"] * lines
    imports = ["from leap import is_leap"]
    witness = Witness(["test_a"], imports, body, "gives False", YEAR_2000, 0)
    return Finding(target, 5, witness, write_paste(witness, TestId("test_leap.py", "test_a")))


def missing(*gaps, result=MutantResult(), **facts):  # noqa: B008 - it is frozen
    """Return a hunt with one bug that was caught, and one for each gap."""
    survivors = {make_mutant(gap.target.first_line, gap.target.edit.old): gap for gap in gaps}
    return KataHunt(
        None, {make_mutant(1): CAUGHT} | dict.fromkeys(survivors, result), survivors, **facts
    )


TARGET = aim_at(make_mutant())


def test_a_missed_bug_is_shown_beside_the_code_and_with_its_test():
    page = get_page(missing(make_gap(TARGET)))
    assert page.verdict.message == "Red: Your tests caught 1 of 2 bugs."
    assert "if year % 400 == 0:    yours\n    if year % 401 == 0:    with the bug" in page.task
    assert "With the bug it gives `False`." in page.task
    assert "    assert is_leap(4)\n" in page.task
    assert page.advice.startswith("Is the expected result right?")


def test_all_caught_is_green_and_says_what_was_accepted_or_left_out():
    verdict = get_page(missing(accepted=2, left_out=1)).verdict
    assert verdict.passed
    assert "accepted 2 lines. The count leaves out 1" in verdict.message


@pytest.mark.parametrize(
    ("hunt", "words"),
    [
        (missing(Finding(TARGET, 700)), "I tried 700 variations"),
        (missing(Finding(TARGET, 0)), "I could not search"),
        (
            missing(Finding(TARGET, 9), result=MutantResult(denial="change /a")),
            "tried to change /a, and was",
        ),
        (missing(Finding(TARGET, 9, obstacle="it asks")), "no test for it, since it asks."),
    ],
)
def test_what_cannot_be_told_is_amber_with_a_way_on(hunt, words):
    page = get_page(hunt)
    assert page.verdict.message.startswith("Amber:")
    assert words in page.task
    assert "Only if no input can tell the two lines apart" in page.advice


def test_a_line_that_may_run_unseen_is_amber():
    page = get_page(missing(unseen=[Target("leap.py", 3, 4)]))
    assert page.verdict.message.startswith("Amber:")
    assert "cannot tell whether leap.py:3-4 runs" in page.task


def test_a_bug_that_was_not_searched_is_only_listed():
    unsearched = Finding(aim_at(make_mutant(7)), was_searched=False)

    task = get_page(missing(make_gap(TARGET), unsearched)).task

    assert "- A bug planted at leap.py:7 gets through" in task.replace("\\", "")
    assert "no test" not in task
    assert "--all" in task


@pytest.mark.parametrize("show", [get_page, get_block_page])
def test_the_fewest_tests_come_last_in_one_block_with_their_import_once(show):
    gaps = [make_gap(aim_at(make_mutant(line))) for line in (4, 5)]

    task = show(missing(*gaps, fewest=[gap.paste for gap in gaps])).task

    assert task.count("from leap import is_leap") == 1
    assert task.count("def test_a") == 2
    assert task.endswith("    assert is_leap(5)\n```")


@pytest.mark.parametrize(
    ("hunt", "words"),
    [
        (KataHunt(), "no place for a bug"),
        (missing(flaky=[TestId("a.py", "test_luck")]), "left out: test_luck."),
        (missing(unreadable=["old.py"]), "cannot read old.py"),
    ],
)
def test_nothing_that_was_not_checked_is_green(hunt, words):
    page = get_page(hunt)
    assert not page.verdict.passed
    assert words in page.verdict.message
    assert page.advice


def test_a_crash_of_the_unchanged_code_is_asked_about_first():
    task = get_page(missing(make_gap(TARGET), crashes=[CRASH])).task
    assert task.startswith("Is this meant? Your own code raises `ZeroDivisionError: 0`")


def test_the_users_text_stays_text():
    mutant = make_mutant(old="    x = '```[b](c)'")
    assert "````\n    x = '```[b](c)'" in get_page(missing(make_gap(aim_at(mutant)))).task


@pytest.mark.parametrize("crashes", [[], [CRASH]])
@pytest.mark.parametrize("length", [1, 4, 8, 30])
def test_however_many_findings_there_are_they_fit_the_screen(capsys, length, crashes):
    hunt = missing(
        *(make_gap(aim_at(make_mutant(n)), length) for n in range(2, 40)), crashes=crashes
    )
    PageScreen().show_page(get_page(hunt))
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) <= 23
    assert "`bulls-cows kata hunt --all`" in "\n".join(lines)
    assert get_page(hunt, shows_all=True).task.count("def test_a") == 38


def test_json_keeps_its_fields_and_gains_the_light_the_tests_and_the_lines():
    line = make_gap(Target("leap.py", 9, 9))
    fields = export_hunt(missing(make_gap(TARGET), never_run=[line]), Directions())
    caught, missed = fields["bugs"]
    assert [fields[name] for name in ("valid", "light", "caught", "total")] == [True, "red", 1, 2]
    assert (caught["caught_by"], caught["example"], caught["test"]) == ("test_years", None, None)
    assert [missed[name] for name in ("file", "line", "old", "new")] == ["leap.py", 4, OLD, NEW]
    assert missed["example"] == {"call": "is_leap(2000)", "yours": "True", "bugged": "False"}
    assert [(one["line"], one["test"]) for one in fields["lines"]] == [(9, line.paste.source)]


def test_a_refusal_is_not_valid_and_keeps_its_advice():
    fields = export_hunt(KataHunt(Verdict(False, "No test.", "", "Write one.")), Directions())
    assert (fields["valid"], fields["light"]) == (False, "amber")
    assert fields["message"] == "No test. Write one."


def test_a_long_crash_makes_room_for_a_test_to_paste():
    crash = Crash("leap.py", 2, [], ["is_leap(0)"] * 8, "ZeroDivisionError: 0")

    task = get_page(missing(make_gap(TARGET), crashes=[crash])).task

    assert task.startswith("Is this meant? Your own code can raise `ZeroDivisionError`, at leap")
    assert "def test_a():" in task


def test_a_long_test_takes_the_room_of_its_bug():
    gaps = [make_gap(aim_at(make_mutant(line)), 9) for line in (4, 5)]

    task = get_page(missing(*gaps)).task

    assert "def test_a():" in task
    assert "yours" not in task
