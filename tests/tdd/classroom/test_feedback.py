import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bulls_cows.tdd.classroom.breaches import Loss
from bulls_cows.tdd.classroom.code_mark import CodeMark
from bulls_cows.tdd.classroom.feedback import NOT_CHECKED, write_page
from tests.tdd.classroom import exam
from tests.tdd.classroom.pupils import entry_for, result_missing
from tests.tdd.learn.learner import COUNTING

LOSS = Loss("Your code breaks this rule: A cow is a cow.", "get_cows_count('1', '1')")


def page_for(*results, name="Al", **columns):
    return write_page(entry_for(name, *results, **columns), "bulls-cows 9.9")


def test_each_point_that_was_lost_has_its_reason():
    page = page_for(result_missing(0, code=CodeMark(1, 2, (LOSS,))))

    assert "## counting: 68.8 of 100" in page
    assert "Code: 25 of 50. It keeps 1 of the 2 rules, which are worth 25 each." in page
    assert f"{LOSS.reason}\n\n```\n{LOSS.details}\n```" in page
    assert f"- {COUNTING.bugs[0].hints[0]}" in page
    assert COUNTING.bugs[1].hints[0] not in page


@given(
    kept=st.integers(0, 5),
    has_own_failure=st.booleans(),
    missed=st.sets(st.integers(0, 7)),
    wrong=st.integers(0, 7),
)
def test_the_losses_on_a_page_add_up_to_its_mark(kept, has_own_failure, missed, wrong):
    code = CodeMark(kept, 5, own_failure=LOSS if has_own_failure else None)
    result = result_missing(*missed, code=code, wrong=("test_a",) * wrong)

    page = page_for(result)

    def read(pattern):
        return sum(map(float, re.findall(pattern.format(r"(\d+(?:\.\d)?)"), page)))

    lost = (5 - kept) * read("worth {} each") + len(missed) * read("Each is worth {}")
    lost += read("and costs {}") + read("Here that is {}")
    assert 100 - lost == pytest.approx(result.mark, abs=0.5)


@pytest.mark.slow
def test_a_page_says_what_was_checked_and_what_was_not_and_by_which_version(marker):
    entry = entry_for("Al", exam.mark(marker, exam.answer()))
    entry = replace(entry, left_out=("old/test_a.py",), digests={"your files": "abc"})

    page = write_page(entry, "bulls-cows 9.9")

    assert "It passes all 4 of the tests." in page
    assert NOT_CHECKED in page
    assert "old/test_a.py were left out" in page
    assert page.endswith("Marked by bulls-cows 9.9. Fingerprints: your files abc.\n")


def test_tests_that_earn_nothing_are_named():
    page = page_for(result_missing(wrong=("test_a",) * 30, own_only=("test_b",), idle=("test_c",)))
    assert all(name in page for name in ("test_a (30 cases)", "test_b", "test_c"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "test",
    [
        "def test_a():\n    assert not SOURCE",
        "raise ValueError(SOURCE)",
        "@pytest.mark.parametrize('text', [SOURCE])\ndef test_a(text):\n    assert 0",
        "globals()['test_' + SOURCE] = lambda: 1 / 0",
    ],
)
def test_a_test_cannot_bring_the_solution_onto_the_page(marker, test):
    tests = f"{exam.ALL_TESTS}SOURCE = open('mygame/fare.py').read()\n{test}\n"
    own_code = exam.RIGHT.replace("price", "cost")
    assert "price" not in page_for(exam.mark(marker, exam.answer(own_code, tests)))


def test_the_teachers_notes_are_not_on_the_page():
    assert "Bo" not in page_for(result_missing(), notes="the tests are identical to those of Bo")


def test_work_that_was_not_checked_is_given_the_reason_and_no_zero():
    page = page_for(problem="it is a .7z file")
    assert "no mark yet, since it could not be checked: it is a .7z file." in page
    assert "0" not in page


def test_a_pupils_text_stays_text():
    text = "<b>[a](b)</b> ![c](d) *e*"
    code = CodeMark(losses=(Loss(text, f"```\n{text}"),))

    html = MarkdownIt().render(page_for(result_missing(code=code, wrong=(text,)), name=text))

    assert not any(tag in html for tag in ("<b>", "<a ", "<img", "<em>"))


@pytest.mark.slow
def test_a_bug_that_got_through_is_told_by_a_call_that_the_tests_should_check(marker):
    page = page_for(exam.mark(marker, exam.answer(tests=exam.IMPORTS + exam.TESTS["day"])))

    assert "- 0 km is refused. Your tests do not notice a wrong result of `fare(0)`" in page
    assert "This version has" not in page


def test_a_pupils_backticks_open_no_markup():
    page = page_for(result_missing(code=CodeMark(losses=(Loss("`a` <b> ``c` <i> `d"),))))

    assert not re.search("<[bi]>", MarkdownIt().render(page))
