"""The light of a check. It says what pytest says of the learner's files, in any lesson."""

from pathlib import PurePosixPath

from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.running.outcome import Error, Failure, Run, Status
from bulls_cows.tdd.running.source import has_word
from bulls_cows.tdd.verdicts.verdict import Light

# Where a test itself raises one of these, the test has a mistake, whatever code it runs on.
MISTAKES_IN_A_TEST = (
    Error.UNKNOWN_NAME,
    Error.UNKNOWN_FIXTURE,
    Error.UNKNOWN_MODULE,
    Error.KEYBOARD,
)


def get_light(suite: Suite) -> Light:
    """Return red if a test fails, green if all pass, and amber if there are none that can run."""
    own = suite.run_on_own_code()
    if own.load_failures and imports_unwritten_code(own.load_failures[0], suite.submission):
        return Light.RED
    if own.is_clean and not own.get_tests(Status.PASSED):
        return Light.AMBER
    return _read_run(suite.run_unfinished_lessons() if own.is_clean else own)


def imports_unwritten_code(failure: Failure, submission: Submission) -> bool:
    """With no code to start from, that is how a test first fails. A misspelt module is not."""
    modules = submission.lesson.modules
    is_spelt_right = all(path in submission.files for path in modules) or any(
        has_word(failure.text.encode(), PurePosixPath(path).stem) for path in modules
    )
    return submission.lesson.starts_with_nothing and is_missing_import(failure) and is_spelt_right


def is_missing_import(failure: Failure) -> bool:
    is_missing = failure.text.startswith(("ModuleNotFoundError", "ImportError"))
    return is_missing and failure.subject.startswith("mygame")


def is_mistake_in_the_test(failure: Failure) -> bool:
    is_in_the_code = bool(failure.lines) and failure.lines[-1].file.startswith("mygame/")
    return failure.error in MISTAKES_IN_A_TEST and not is_in_the_code


def _read_run(run: Run) -> Light:
    if run.is_clean:
        return Light.GREEN
    if run.load_failures or all(map(is_mistake_in_the_test, run.failures.values())):
        return Light.AMBER
    return Light.RED
