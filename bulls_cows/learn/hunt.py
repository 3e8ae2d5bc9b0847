"""The bug hunt: run a learner's tests on wrong code, and see which bugs they catch."""

from typing import NamedTuple

from bulls_cows.learn.checker import Checker, NotMetError
from bulls_cows.learn.course import Bug
from bulls_cows.learn.explain import Verdict
from bulls_cows.learn.outcome import get_failures


class Hunt(NamedTuple):
    valid: bool  # The tests pass on correct code.
    catchers: list[tuple[Bug, str]]  # Each bug, with the test that caught it or "".
    verdict: Verdict

    @property
    def caught(self) -> int:
        return sum(bool(test) for _, test in self.catchers)


def hunt(checker: Checker) -> Hunt:
    bugs = checker.lesson.get_bugs()
    advice = f"Add a test to `{'` or `'.join(checker.lesson.test_files)}`."
    try:
        checker.require_files()
        if not (outcomes := checker.require_right_tests()):
            raise NotMetError(Verdict(False, "There is no test so far.", "", advice))
    except NotMetError as error:
        return Hunt(False, [(bug, "") for bug in bugs], error.verdict)
    empty = {(flaw.file, flaw.empty_test) for flaw in checker.flaws}
    earning = {
        (outcome.file, outcome.test)
        for outcome in outcomes
        if outcome.status == "passed" and (outcome.file, outcome.function) not in empty
    }
    catchers = []
    for bug in bugs:
        failures = get_failures(checker.run_on(bug.code)) if earning else []
        tests = (failure.test for failure in failures if (failure.file, failure.test) in earning)
        catchers.append((bug, next(tests, "").partition("[")[0]))
    caught = sum(bool(test) for _, test in catchers)
    message = f"Your tests caught {caught} of {len(bugs)} bugs."
    if idle := len(outcomes) - len(earning):
        message += f" {idle} of the tests earned nothing: skipped, or with no real assert."
    for flaw in [flaw for flaw in checker.flaws if not flaw.empty_test][:1]:
        message += f" {flaw.message}"
    advice = f"Think how the code could be wrong and still pass, or ask for a hint. {advice}"
    return Hunt(True, catchers, Verdict(caught == len(bugs), message, _list(catchers), advice))


def _list(catchers: list[tuple[Bug, str]]) -> str:
    """A bug's name gives it away, so it is shown only once caught."""
    width = max(len(bug.name) for bug, _ in catchers)
    lines = [
        f"{number} {bug.name:{width}}  {test}" if test else f"{number} (not caught)"
        for number, (bug, test) in enumerate(catchers, 1)
    ]
    return "\n".join(line if len(line) <= 77 else f"{line[:74]}..." for line in lines)
