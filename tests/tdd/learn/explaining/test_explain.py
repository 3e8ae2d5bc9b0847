from dataclasses import replace

import pytest

from bulls_cows.tdd.learn.explaining.explain import explain
from bulls_cows.tdd.learn.judging import findings as found
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.running.outcome import (
    Error,
    Failure,
    Halt,
    Leftover,
    SourceLine,
    Stop,
    TestId,
)
from tests.tdd.learn.learner import CODE, COUNTING, COURSE, NO_BULLS, TESTS, files

TEST = TestId(TESTS, "test_none")
FAILURE = Failure(
    TEST, Error.OTHER, text="KeyError: 1", lines=(SourceLine(TESTS, 3), SourceLine(CODE, 2))
)
RULES = b'def test_none():\n    """The rule."""\n'


def say(finding, *remarks):
    submission = Submission(files(NO_BULLS, "while True:\n    spin()"), COUNTING, COURSE)
    verdict = explain(found.CheckResult(finding, remarks), submission)
    return "\n".join([verdict.message, verdict.details, verdict.advice])


@pytest.mark.parametrize(
    "finding",
    [
        found.Red(FAILURE),
        found.CannotLoad(FAILURE),
        found.Disputed(FAILURE, passes_on_own_code=True, passes_on_one_version=False),
        found.Lucky(FAILURE),
        found.FalseRed(FAILURE),
        found.TooEarly(FAILURE),
        found.FailsOwnTest(FAILURE),
        found.FailsInCompany(FAILURE),
        found.FailsElsewhere(FAILURE),
        found.FailsLessonsTest(FAILURE, RULES),
        found.BreaksRule(FAILURE, RULES, "counting"),
    ],
    ids=lambda finding: type(finding).__name__,
)
def test_pytests_own_words_are_always_shown(finding):
    assert "KeyError: 1" in say(finding)


def test_without_a_certain_cause_the_command_that_shows_the_rest_is_given():
    assert f"run `pytest {TESTS}`" in say(found.FailsOwnTest(FAILURE))


def test_a_failure_is_not_put_down_to_chance_without_a_trial():
    drawing = replace(FAILURE, used_chance=True)
    assert say(found.FailsOwnTest(drawing)) == say(found.FailsOwnTest(FAILURE))


def test_a_halt_names_the_loop_and_the_deadline():
    halt = Halt(Stop.DEADLINE, TEST, lines=(SourceLine(CODE, 2),))

    said = say(found.Halted(halt))

    assert f"{CODE}:1, in test_none\n    while True:" in said
    assert "the tutor's deadline" in said


def test_a_bug_is_named_only_once_it_is_caught():
    caught = found.Catch(COUNTING.bugs[0], test=TEST)
    missed = found.Catch(COUNTING.bugs[1], test=None)

    said = say(found.Hunted([caught, missed]))

    assert "caught 1 of 2" in said
    assert f"caught  {caught.bug.name}  by test_none\nMISSED  1 bug." in said
    assert missed.bug.name not in said


def test_many_remarks_of_one_kind_take_one_sentence():
    remarks = [found.Remark(found.RemarkKind.BEYOND, name) for name in "abcd"]
    assert "left out a, b and 2 more," in say(found.Green(), *remarks)


@pytest.mark.parametrize("kind", [found.Red, found.FailsOwnTest])
def test_a_test_that_has_not_run_on_the_lessons_code_is_not_vouched_for(kind):
    said = say(kind(FAILURE, is_confirmed=False))
    assert "right" not in said
    assert "lesson" not in said


@pytest.mark.parametrize("kind", [found.Red, found.FailsOwnTest])
def test_what_the_code_keeps_between_calls_is_named(kind):
    assert f"greeted, in {CODE}," in say(kind(FAILURE, kept=Leftover(CODE, "greeted")))


def test_beside_a_test_that_is_left_out_it_does_not_say_that_there_is_none():
    said = say(found.NoTest(TESTS), found.Remark(found.RemarkKind.BEYOND, "test_a"))
    assert said.startswith("No test counts yet.")
