"""Put a failed or halted run into words. Nothing here knows of a lesson."""

import shlex

from bulls_cows.tdd.running.job import LESSON_LIMITS, Files, Limits
from bulls_cows.tdd.running.outcome import Error, Failure, Halt, Stop, TestId
from bulls_cows.tdd.verdicts import evidence
from bulls_cows.tdd.verdicts.causes import (
    RUNS_ON_IMPORT,
    explain_stop,
    find_call_on_import,
    find_cause,
    find_wrong_encoding,
)
from bulls_cows.tdd.verdicts.quoting import as_code
from bulls_cows.tdd.verdicts.slip_kinds import Slip
from bulls_cows.tdd.verdicts.verdict import Verdict


def explain_failure(message: str, failure: Failure, files: Files, advice: str = "") -> Verdict:
    """The advice gives way to a better one, if the cause is certain."""
    details = evidence.show_failure(failure, files)
    if cause := find_cause(failure, files):
        advice = cause.advice or advice or _see_more(failure.test, files)
        return Verdict(False, f"{message} {cause.meaning}", details, advice)
    if failure.error is not Error.ASSERTION or "\n...\n" in f"{details}\n" or not advice:
        advice = f"{advice} {_see_more(failure.test, files)}".strip()
    return Verdict(False, message, details, advice)


def explain_load_failure(failure: Failure, files: Files) -> Verdict:
    message = "pytest cannot load your files."
    if cause := find_wrong_encoding(failure.text, files):
        return Verdict(False, f"{message} {cause.meaning}", failure.text, cause.advice)
    if line := find_call_on_import(failure, files):
        details = "\n".join(evidence.show_line(line, files))
        return Verdict(False, RUNS_ON_IMPORT.meaning, details, RUNS_ON_IMPORT.advice)
    advice = "Fix the line that is shown."
    if "cannot import name" in failure.text:
        advice = "Define that name at the left edge of its file, or fix the import."
    return explain_failure(message, failure, files, advice)


def explain_halt(
    halt: Halt, files: Files, limits: Limits = LESSON_LIMITS, *, is_lessons_test: bool = False
) -> Verdict:
    if cause := find_wrong_encoding(halt.text, files):
        return Verdict(False, cause.meaning, "", cause.advice)
    loop = None if halt.reason is Stop.DEBUGGER else evidence.find_loop(halt, files)
    cause = explain_stop(
        halt.reason, limits, is_in_a_loop=loop is not None, is_lessons_test=is_lessons_test
    )
    test = "a test of the lesson's" if is_lessons_test else halt.test.name
    if line := loop or next((line for line in halt.lines if line.file in files), None):
        details = evidence.show_line(line, files, test)
    elif halt.reason is Stop.PYTEST:
        details = halt.text.strip().splitlines()[-evidence.MOST_LINES :]
    else:
        details = [f"It was in {test or halt.test.file}."] if halt.test.file else []
    advice = cause.advice or _see_more(halt.test, files)
    return Verdict(False, cause.meaning, "\n".join(details), advice)


def explain_stopping_slip(slip: Slip, files: Files) -> Verdict:
    return Verdict(
        False, slip.meaning, "\n".join(evidence.show_line(slip.line, files)), slip.advice
    )


def _see_more(test: TestId, files: Files) -> str:
    file = shlex.quote(test.file).replace("'", '"') if test.file in files else ""
    return f"To see pytest's whole report, run {as_code(f'pytest {file}'.strip())}."
