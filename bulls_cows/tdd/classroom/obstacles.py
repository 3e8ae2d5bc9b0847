"""Tell a run that failed for want of something on this machine from one that a pupil got wrong."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import PurePosixPath

from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.running.outcome import Error, Failure, Halt, Run, Stop

# Any other unknown fixture is far more likely an argument that the pupil left in by mistake.
PLUGINS_BY_FIXTURE = {
    "mocker": "pytest-mock",
    "benchmark": "pytest-benchmark",
    "freezer": "pytest-freezer",
    "time_machine": "time-machine",
    "snapshot": "syrupy",
    "faker": "Faker",
    "fs": "pyfakefs",
    "check": "pytest-check",
    "subtests": "pytest-subtests",
    "script_runner": "pytest-console-scripts",
}
ABOUT_A_PLUGIN = (
    "unrecognized arguments: .*|Missing required plugins: .*|Error importing plugin.*"
    "|Unknown config option: .*|'minversion' requires .*"
)
USUAL_IMPORTS = ("mygame", "tests", "pytest", "hypothesis", "unittest", "random", "bulls_cows")


def find_obstacle(runs: Iterable[Run], submission: Submission) -> str:
    """Return why these runs prove nothing about the pupil, or "" if they do."""
    for run in runs:
        reasons = [_read_halt(run.halt)] if run.halt else []
        reasons += [_read_failure(failure, submission) for failure in run.failures.values()]
        if reason := next(filter(None, reasons), ""):
            return reason
    return ""


def _read_halt(halt: Halt) -> str:
    if halt.reason is Stop.RUN_LIMIT:
        return "the tests did not end within the limit for a whole run"
    if complaint := re.search(ABOUT_A_PLUGIN, halt.text):
        return f"pytest's settings need a plugin that is not installed here ({complaint[0]})"
    return ""


def _read_failure(failure: Failure, submission: Submission) -> str:
    if failure.denials:
        return f"confinement kept the work from this: {failure.denials[0]}"
    if failure.error is Error.UNKNOWN_FIXTURE:
        plugin = PLUGINS_BY_FIXTURE.get(failure.text.split("'")[1])
        return f"the tests need {plugin}, which is not installed here" if plugin else ""
    if complaint := re.search("Error importing plugin.*", failure.text):
        return f"the tests need a plugin that is not installed here ({complaint[0]})"
    package = failure.subject.partition(".")[0]
    if failure.error is Error.UNKNOWN_MODULE and not _is_misspelt(package, submission):
        return f"the work imports {package}, which is not installed here"
    return ""


def _is_misspelt(package: str, submission: Submission) -> bool:
    """It is, if the name is that of a file of the work, or a misspelling of a usual one."""
    paths = [*submission.files]
    paths += [
        path for lesson in submission.course for path in (*lesson.read("start"), *lesson.modules)
    ]
    names = [PurePosixPath(path).stem for path in paths if path.endswith(".py")]
    return bool(get_close_matches(package.lower(), [*names, *USUAL_IMPORTS], cutoff=0.8))
