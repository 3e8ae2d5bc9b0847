from dataclasses import replace

import pytest

from bulls_cows.tdd.classroom import summary
from bulls_cows.tdd.classroom.doubt import Doubt
from bulls_cows.tdd.running.outcome import SourceLine
from bulls_cows.terminal.tables import draw
from tests.tdd.classroom import exam
from tests.tdd.classroom.pupils import entry_for, result_missing
from tests.tdd.learn.learner import COUNTING, COURSE


def get_lines(lessons, entries):
    return draw(list(summary.draw_grids(lessons, entries))).splitlines()


def test_the_bug_that_got_past_most_comes_first():
    entries = [entry_for("Al", result_missing(0, 2)), entry_for("Bo", result_missing(2))]
    assert summary.list_missed_bugs(COURSE, [*entries, entry_for("Cy")]).rows == [
        (COUNTING.bugs[2].name, "counting", "2 of 2"),
        (COUNTING.bugs[0].name, "counting", "1 of 2"),
    ]


def test_the_table_of_bugs_says_whom_it_counts_if_that_is_not_everyone():
    hunted = entry_for("Al", result_missing(0))
    not_yet = replace(hunted, hunts=[])

    assert not summary.explain_missed_bugs([hunted])
    assert "only pupils who have reached" in summary.explain_missed_bugs([hunted, not_yet])


def test_the_grid_has_a_mark_for_each_pupil_and_lesson():
    assert get_lines([COUNTING], [entry_for("Al", result_missing(0)), entry_for("Bo")]) == [
        "Pupil  counting   Mark",
        "Al           94   93.8",
        "Bo            -      -",
    ]


def test_the_whole_course_fits_80_columns_and_no_name_is_cut():
    names = ["Christopher Alexander Montgomery Lee", "Christopher Alexander Montgomery Lewis"]

    lines = get_lines(COURSE, [entry_for(name, result_missing()) for name in names])

    assert max(map(len, lines)) < 80
    assert lines[2].endswith("Lee")
    assert lines[4].endswith("Lewis")


def test_only_a_problem_gets_words():
    entries = [entry_for("Al", result_missing()), entry_for("\x1b[2JBo", problem="it is a PDF")]
    assert summary.explain_grids([COUNTING], entries) == [
        "No mark is in doubt.",
        "Bo has no mark: it is a PDF.",
    ]


@pytest.mark.slow
def test_pupils_who_pass_the_tests_and_differ_are_grouped_with_a_test_to_paste(marker):
    codes = {"Al": exam.CAPS_TOO_SOON, "Bo": exam.CAPS_TOO_SOON, "Cy": exam.with_slips("most")}
    entries = [entry_for(name, exam.mark(marker, exam.answer(codes[name]))) for name in codes]

    [(words, test)] = summary.list_differences([marker.lesson], entries)

    assert words.startswith("2 pupils differ from your solution on fare(")
    assert "Cy" not in words
    assert test.startswith("from mygame.fare import fare\n\ndef test_fare_")


@pytest.mark.slow
def test_planted_bugs_are_listed_once_for_each_rule_that_they_break(marker):
    entry = entry_for("Al", exam.mark(marker, exam.answer(tests=exam.IMPORTS + exam.TESTS["day"])))

    rules = [row[0] for row in summary.list_missed_bugs([marker.lesson], [entry]).rows]

    assert sorted(rules) == ["0 km is refused.", "Night costs double.", "No ride costs over 50."]


def test_a_mark_in_doubt_comes_first_with_a_sign_and_a_reason():
    result = replace(result_missing(0), code_doubts=(Doubt("Why.", SourceLine("a.py", 7), 1),))
    entries = [entry_for("Al", result_missing()), entry_for("Bo", result, doubt=result.doubt)]

    assert get_lines([COUNTING], entries)[1].split() == ["Bo", "94?", "93.8?"]
    assert summary.explain_grids([COUNTING], entries)[1] == "Bo: Why. See a.py:7."
