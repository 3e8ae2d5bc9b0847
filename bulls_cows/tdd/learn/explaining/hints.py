"""Choose the hints for where a learner is."""

from typing import NamedTuple

from bulls_cows.tdd.learn.course.lesson import Goal
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.explaining.explain import explain
from bulls_cows.tdd.learn.explaining.page import lacks_list
from bulls_cows.tdd.learn.explaining.rules import show_breach, state_rule
from bulls_cows.tdd.learn.judging import findings as found
from bulls_cows.tdd.learn.judging.judge import judge
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.verdicts.quoting import as_block

# With these the tests are sound, and what is missing is the code that the step's hints lead to.
CODE_IS_MISSING = (found.FailsOwnTest, found.FailsLessonsTest, found.StillTangled)


class Hints(NamedTuple):
    topic: str  # When this changes, they start again from the mildest.
    texts: list[str]


def find_hints(suite: Suite, position: Position) -> Hints:
    """The files are judged first, so that no hint is about what has been mended."""
    step = suite.submission.step
    if position == Position() and lacks_list(suite.submission.lesson, suite.submission.files):
        return Hints("list", [])
    result = judge(suite, position)
    is_writing_a_test = step.goal is Goal.CYCLE and position.stage is Stage.RED
    match result.finding:
        case found.Hunted() as hunted:
            return _name_a_bug(hunted)
        case found.HelperAtFault(path):
            verdict = explain(result, suite.submission)
            return Hints(path, [f"{verdict.message}\n{as_block(verdict.details)}", verdict.advice])
        case found.Unfinished() | found.BreaksRule() as broken:
            return _name_a_rule(broken, suite)
        case found.Red(failure) | found.FailsOwnTest(failure) if failure and not failure.test.name:
            return Hints(
                "import",
                ["Make the file that your test imports, with a `def` that has only `pass` in it."],
            )
        case found.Red() | found.FailsOwnTest() if step.goal is Goal.BUILD:
            return Hints(Stage.GREEN, step.get_hints(Stage.GREEN))
        case found.NoTest() if not position.is_past_the_steps:
            return Hints(Stage.RED, step.get_hints(Stage.RED))
    if result.passed and position.stage is not Stage.REFACTOR:
        return Hints("met", ["You need no hint: you have done this task. Check again to move on."])
    is_in_the_way = not (result.passed or is_writing_a_test or _is_about_the_task(result))
    is_tidying_gone_wrong = position.stage is Stage.REFACTOR and not _is_tidying(result)
    if position.is_past_the_steps or is_in_the_way or is_tidying_gone_wrong:
        verdict = explain(result, suite.submission)
        return Hints(
            "in the way", [f"First deal with what the last check showed. {verdict.advice}"]
        )
    return Hints(position.stage, step.get_hints(position.stage))


def _is_about_the_task(result: found.CheckResult) -> bool:
    return isinstance(result.finding, (*CODE_IS_MISSING, found.NotReproduced))


def _is_tidying(result: found.CheckResult) -> bool:
    return result.passed or isinstance(result.finding, found.StillTangled)


def _name_a_bug(hunted: found.Hunted) -> Hints:
    for catch in hunted.catches:
        if catch.test is None:
            return Hints(catch.bug.name, catch.bug.hints)
    return Hints("caught", ["Your tests catch every bug."])


def _name_a_rule(broken: found.Unfinished | found.BreaksRule, suite: Suite) -> Hints:
    failure = broken.failure
    if not failure.test.name:
        names = " and ".join(f"`{name}`" for name in sorted(suite.submission.lesson.public_names))
        return Hints("names", [f"The lesson's checks call {names}, and cannot import that yet."])
    rule = state_rule(broken.source, failure.test)
    files = suite.submission.files
    code = {path: files[path] for path in files if path.startswith("mygame/")}
    example = show_breach(broken, code)
    return Hints(
        failure.test.function,
        [f"Your code breaks this rule: {rule}", f"It goes wrong here.\n{as_block(example)}"],
    )
