from dataclasses import replace

import pytest

from bulls_cows.tdd.classroom import export
from bulls_cows.tdd.classroom.breaches import Loss
from bulls_cows.tdd.classroom.code_mark import CodeMark
from tests.tdd.classroom import exam
from tests.tdd.classroom.pupils import entry_for, result_missing
from tests.tdd.learn.learner import COUNTING

RELEASED = "workspace,at,green,caught,done,step,stage,verdict,reds,steps,hints,solutions,problem"


def test_the_released_columns_stay_first_and_each_lesson_has_its_own():
    columns = export.get_columns([COUNTING])
    cells = export.get_cells([COUNTING], entry_for("Al", result_missing(0)))

    assert ",".join(columns) == f"{RELEASED},name,mark,notes,counting,doubt"
    assert cells[-5:] == ["Al", 93.8, "", 93.8, ""]


def test_json_has_the_columns_and_each_lessons_verdict_and_mark():
    entries = [entry_for("Al", result_missing(0))]

    [workspace] = export.export_report([COUNTING], entries)["workspaces"]

    assert ",".join(workspace) == f"{RELEASED},name,mark,notes,lessons,doubt"
    [lesson] = workspace["lessons"]
    assert (lesson["verdict"], lesson["caught"], lesson["mark"]) == ("No.", 7, 93.8)


def test_gradescopes_tests_add_up_to_the_mark():
    entry = entry_for("Al", result_missing(0, 1), result_missing(2, 3))

    results = export.export_for_gradescope(entry, [COUNTING] * 2, "1.0")

    assert results["score"] == sum(test["score"] for test in results["tests"]) == 87.5
    assert [test["max_score"] for test in results["tests"]] == [50, 50]
    assert COUNTING.bugs[0].hints[0] in results["tests"][0]["output"]


def test_gradescope_is_told_that_a_0_for_unchecked_work_is_no_mark():
    results = export.export_for_gradescope(
        entry_for("Al", problem="it is a PDF"), [COUNTING], "1.0"
    )
    assert "it is a PDF. The score of 0 is no mark." in results["output"]


@pytest.mark.slow
def test_gradescope_holds_back_the_feedback_on_a_teachers_own_lesson(marker):
    entry = entry_for("Al", replace(result_missing(), lesson=marker.lesson))

    own = export.export_for_gradescope(entry, [marker.lesson], "1.0")
    built_in = export.export_for_gradescope(entry_for("Al", result_missing()), [COUNTING], "1.0")

    assert own["visibility"] == own["tests"][0]["visibility"] == "after_published"
    assert built_in["visibility"] == "visible"


def test_gradescope_gets_no_escapes():
    code = CodeMark(losses=(Loss("\x1b[2Ja", "  \x1b]0;title\x07b"),))
    entry = entry_for("Al", result_missing(code=code))

    [test] = export.export_for_gradescope(entry, [COUNTING], "1.0")["tests"]

    assert "\n\na\n  b\n" in test["output"]


@pytest.mark.slow
def test_json_has_the_calls_on_which_the_code_differs(marker):
    entry = entry_for("Al", exam.mark(marker, exam.answer(exam.CAPS_TOO_SOON)))

    [lesson] = export.export_report([marker.lesson], [entry])["workspaces"][0]["lessons"]

    assert {"call": "fare(90, True)", "solution": "50", "pupil": "100"} in lesson["differences"]


def test_gradescope_keeps_a_mark_in_doubt_and_says_that_it_is_not_confirmed():
    entry = entry_for("Al", result_missing(0), doubt="A test was lost.")

    results = export.export_for_gradescope(entry, [COUNTING], "1.0")

    assert (results["score"], results["extra_data"]["doubt"]) == (93.8, "A test was lost.")
    assert "yet to confirm this mark, which is in doubt. A test was lost." in results["output"]
