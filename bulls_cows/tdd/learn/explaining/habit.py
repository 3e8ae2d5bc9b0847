"""Words on how a learner has worked, for the end of a step or a lesson. They never block."""

from bulls_cows.tdd.learn.explaining.open_ended import describe_tangle
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.tangles import Tangle, find_tangles

TEST_FIRST = "You began every step with a failing test, as TDD asks."
NO_RED_IN_STEP = (
    "I saw no test fail in this step. The step still counts, but only a failure proves that a "
    "test works. To see one, break your code for a moment."
)
NO_RED_IN_LESSON = (
    "I saw no test fail in this lesson. The lesson still counts, but only a failure proves that a "
    "test works. Next time, write each test before its code."
)


def look_back(submission: Submission) -> str:
    """For the end of an open lesson, in which the design was the learner's own."""
    command = f"bulls-cows learn solution {submission.lesson.name}"
    offer = f"To compare your code with the lesson's, run `{command}`."
    for path in submission.own_modules:
        for tangle in find_tangles(path, submission.files[path]):
            return f"{_point_out(tangle)} {offer}"
    return offer


def _point_out(tangle: Tangle) -> str:
    return (
        f"Your function {tangle.name}, at {tangle.line.file}:{tangle.line.number}, "
        f"{describe_tangle(tangle)}. To make it easier to read, "
        "move a part to a function of its own."
    )
