from dataclasses import replace

from bulls_cows.tdd.learn.explaining.doubts import explain_company, explain_dispute
from bulls_cows.tdd.learn.judging.findings import Disputed
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.running.outcome import Error, Failure, Leftover, SourceLine, TestId
from tests.tdd.learn.learner import CODE, COUNTING, COURSE, NO_BULLS, RESCUE, TESTS, files

ITS_TESTS = {TESTS: files(NO_BULLS)[TESTS]}
LINES = (SourceLine(TESTS, 3), SourceLine(CODE, 2))
FAILURE = Failure(TestId(TESTS, "test_none"), Error.OTHER, "TypeError: no", LINES)
DISPUTED = Disputed(FAILURE, passes_on_own_code=False, passes_on_one_version=False)


def dispute(disputed, lesson=COUNTING):
    return explain_dispute(disputed, Submission({}, lesson, COURSE, step_number=1), ITS_TESTS)


def test_a_doubted_test_is_shown_by_its_own_line_and_by_none_of_the_lessons():
    verdict = dispute(DISPUTED)

    assert verdict.message.startswith("test_none fails on the lesson's own solution.")
    assert verdict.details.startswith(f"{TESTS}:3, in test_none")
    assert CODE not in verdict.details
    assert COUNTING.promise in verdict.advice


def test_the_second_reading_is_offered_only_where_it_can_be_true():
    assert "a feature that you added" not in dispute(DISPUTED).advice
    assert "a feature that you added" in dispute(replace(DISPUTED, may_go_further=True)).advice


def test_before_the_fix_it_is_the_inherited_code_that_was_run():
    assert "fails on the inherited code" in dispute(DISPUTED, RESCUE).message


def test_a_script_that_ran_out_is_told_the_question():
    disputed = replace(DISPUTED, failure=replace(FAILURE, unanswered="Name? "))
    assert "asked 'Name? ', and the test had no answer left" in dispute(disputed).message


def test_what_the_tests_share_is_named():
    failure = replace(FAILURE, leftovers=(Leftover(TESTS, "PROMPT"),))
    assert "share and change `PROMPT`" in explain_company(failure, ITS_TESTS).advice


def test_an_attribute_that_correct_code_lacks_may_be_misspelt():
    failure = replace(
        DISPUTED.failure, lines=(), text="AttributeError: no attemps", subject="attemps"
    )

    assert "spelling of `attemps`" in dispute(replace(DISPUTED, failure=failure)).advice
