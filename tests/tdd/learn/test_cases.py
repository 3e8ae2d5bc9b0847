"""Workspaces on which a tutor is easily wrong. Each stands for a kind of fault."""

import json
from pathlib import Path

import pytest

from bulls_cows.tdd.learn.course.catalogue import find_lesson
from bulls_cows.tdd.learn.workspace.progress import FILE
from tests.tdd.learn.learner import COURSE, save, unpack

pytestmark = pytest.mark.slow

CASES = Path(__file__).with_name("cases")
ACCEPTED = {
    "stub-not-restored": ["caught 7 of 7"],
    "caplog": ["Red"],
    "red-by-an-exception": ["a good test"],
    "test-beyond-the-rules": ["left out test_a_digit_guessed_twice_is_one_cow"],
    "test-in-a-subprocess": ["no input that breaks a rule"],
    "test-of-answer": ["Red"],
    "a-pause-in-the-game": ["no input that breaks a rule"],
    "state-kept-by-the-code": ["Red", "keeps something between calls: greeted"],
    "flaky-called-beyond": ["passed by luck", "test_zero_may_lead"],
    "helper-with-a-test-method": ["Green"],
    "code-first": ["no input that breaks a rule"],
}
REFUSED = {
    "global-seed": ["test_module_seed_repeats", "fails on the lesson's own solution"],
    "second-test-file": ["tests/test_extra.py:5"],
    "lookup-table": ["is_secret_number_valid('0')", "First add a test"],
    "isdigit": ["¹²³⁴"],
    "zero-swapped-with-neighbour": ["0 as the second digit are too frequent"],
    "endless-loop": ["mygame/game.py:15", "while guess != self.secret_number:"],
    "typo-in-a-sentence": ["- Sorry, this was not", "+ Sorry, this is not"],
    "test-calls-itself": ["Do not call a test"],
    "code-in-the-test-file": ["hides the import"],
    "class-with-init": ["skips the class TestZero, because it has an __init__"],
    "new-test-cannot-fail": ["no test for this step's rule"],
    "all-tests-at-once": ["is not enough to pass it", "put `#` before"],
    "parametrize-slip": ["uses no argument 'digits'", "tests/test_correct_leading_zero.py:5"],
    "breakpoint": ["breakpoint()", "run `pytest`"],
    "rng-is-none": ["`rng` is None"],
    "argument-of-the-wrong-kind": ["'int' object has no attribute", "get_secret_number(4)"],
    "import-without-package": ["lacks `mygame.`"],
    "unittest-main": ["unittest.main()"],
    "unwinnable-secret": ["breaks a rule"],
    "ascii-punctuation": ["breaks a rule", "punctuation"],
    "rescue-drops-letters": ["breaks a rule", "get_score("],
    "rescue-changes-a-message": ["Wrong length", "must be as long as the secret"],
    "only-left-out-tests": ["No test counts", "other correct code does not"],
    "script-runs-out": ["no answer left", "Enter 'y' to play again"],
    "shared-prompt": ["passes alone", "tests/test_assignment.py:15", "`QUITTER`"],
    "after-the-raise": ["test_wrong_lengths", "after the call that raises never runs"],
    "rescue-none": ["inherited code", 'get_score("5820", None)'],
    "rescue-hunt-blames-the-solution": ["fails on the inherited code"],
    "codes-as-numbers": ['lines = run([458], "568", "quit")'],
    "no-main-guard": ["as soon as a test imports", "play(input, print, [])", "__main__"],
    "misspelt-module": ["there is mygame/assigment.py"],
    "unrun-test-called-right": ["imports code that you have not written yet"],
    "renamed-function": ["The lesson needs correct_leading_zero"],
    "code-below-the-stub": ["correct_leading_zero.py:3 comes after a `return`"],
}
# These are green so far. The first hint names the rule that is broken, and the second an input.
UNFINISHED = {
    "guess-limit": ["Out of turns!"],
    "int-takes-a-sign": ["You can only enter digits!"],
    "exit-at-the-end": ["return", "sys.exit()"],
}
NEVER_SAID = {
    "helper-with-a-test-method": "screens.py",
    "rescue-none": "mygame/scorer.py",
    "rescue-hunt-blames-the-solution": "solution",
    "shared-prompt": "fakes.py",
    "codes-as-numbers": "extra",
    "unrun-test-called-right": "right",
}


def read_case(name):
    """A case may borrow the code of another."""
    files = unpack((CASES / f"{name}.txt").read_text("utf-8"))
    if lender := files.pop("the code of", b"").decode().strip():
        files |= {path: code for path, code in read_case(lender).items() if "mygame" in path}
    return files


def open_case(tutor, name):
    case = read_case(name)
    tutor.go_to(find_lesson(COURSE, json.loads(case[FILE])["lesson"]))
    save(tutor.workspace, case)


def test_every_case_has_an_expected_result():
    assert {path.stem for path in CASES.iterdir()} == {*ACCEPTED, *REFUSED, *UNFINISHED}


@pytest.mark.parametrize("name", [*ACCEPTED, *REFUSED])
def test_the_verdict_is_right(tutor, name):
    open_case(tutor, name)

    verdict = tutor.check().verdict

    said = "\n".join([verdict.message, verdict.details, verdict.advice])
    assert verdict.passed == (name in ACCEPTED), said
    for words in (ACCEPTED | REFUSED)[name]:
        assert words in said
    assert NEVER_SAID.get(name, "spelling") not in said
    assert "bulls-cows-" not in said  # The name of a temporary folder.


@pytest.mark.parametrize("name", UNFINISHED)
def test_code_that_breaks_a_rule_is_not_finished_and_the_hints_show_why(tutor, name):
    open_case(tutor, name)

    verdict = tutor.check().verdict
    tutor.get_hints()
    hints = "\n".join(tutor.get_hints())

    assert verdict.is_unfinished
    for words in UNFINISHED[name]:
        assert words in hints
