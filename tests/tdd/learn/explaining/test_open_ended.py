import pytest

from bulls_cows.tdd.learn.explaining.explain import explain
from bulls_cows.tdd.learn.judging import findings as found
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.tangles import Tangle
from bulls_cows.tdd.running.outcome import Error, Failure, SourceLine, TestId
from bulls_cows.tdd.verdicts.verdict import Light
from tests.tdd.learn.learner import COURSE, RESCUE

FAILURE = Failure(TestId("tests/a.py", "test_a"), Error.ASSERTION, "AssertionError: f('secret')")
TANGLE = Tangle(name="f", line=SourceLine("", 1), depth=3, statements=9)


def get_verdict(finding):
    submission = Submission(files={}, lesson=RESCUE, course=COURSE)
    return explain(found.CheckResult(finding, light=Light.GREEN), submission)


@pytest.mark.parametrize(
    ("finding", "start"),
    [
        (found.NoBrokenRule(), "Green: Your tests pass, and I found no input that breaks"),
        (found.Untangled(), "Green: Your tests pass, and the code gave the same answers"),
        (found.ChangesBehaviour(FAILURE), "Green: Your tests pass, but the code no longer"),
        (found.NotReproduced(), "Green: No test shows the reported bug yet."),
        (
            found.FixedTooSoon(FAILURE.test),
            "Green: test_a is about the bug, but your code is fixed already",
        ),
        (found.StillTangled(TANGLE), "Green: Your tests pass, and the code gave the same answers"),
    ],
)
def test_every_verdict_begins_with_its_colour(finding, start):
    assert get_verdict(finding).message.startswith(start)


def test_unfinished_code_is_not_told_its_next_test():
    verdict = get_verdict(found.Unfinished(FAILURE, b""))
    assert "secret" not in repr(verdict)
