"""Words for a test that fails where correct code would fail it too. The evidence comes first."""

import re

from bulls_cows.tdd.learn.judging import findings as found
from bulls_cows.tdd.learn.judging.light import is_mistake_in_the_test
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.outcome import Error, Failure
from bulls_cows.tdd.verdicts import evidence
from bulls_cows.tdd.verdicts.causes import find_cause
from bulls_cows.tdd.verdicts.quoting import as_code
from bulls_cows.tdd.verdicts.verdict import Verdict


def explain_dispute(disputed: found.Disputed, submission: Submission, tests: Files) -> Verdict:
    failure = disputed.failure
    details = evidence.show_failure(failure, tests)
    cause = find_cause(failure, tests)
    is_raised_in_the_test = bool(failure.lines) and failure.lines[-1].file in tests
    if cause and ((is_raised_in_the_test and is_mistake_in_the_test(failure)) or failure.denials):
        return Verdict(False, cause.meaning, details, cause.advice)
    message = f"{_name(failure)} {_tell_where_it_fails(disputed, submission)}."
    advice = _advise(disputed, submission)
    if re.search(r"DID NOT RAISE.*SystemExit|SystemExit not raised", failure.text):
        names = " or ".join(sorted(submission.lesson.public_names))
        message += f" There, {names} does not end the program: it returns, and so must yours."
        return Verdict(
            False, message, details, "Call it without `pytest.raises`, and use `return`."
        )
    if cause:
        message += f" {cause.meaning}"
        advice = cause.advice or advice
    elif failure.error is not Error.ASSERTION and not is_raised_in_the_test:
        message += (
            " That code raises an error when it gets the test's arguments. "
            "Are they of the kind that the task shows, such as a list or a string?"
        )
    if disputed.may_go_further and not (cause and cause.advice):
        condition = "follow every rule" if disputed.passes_on_own_code else "pass it"
        advice += (
            " But if it tests a feature that you added beyond the task, keep it, "
            f"and make your code {condition}."
        )
    return Verdict(False, message, details, advice)


def explain_luck(failure: Failure, files: Files) -> Verdict:
    message = (
        f"{_name(failure)} passes or fails by luck. I ran it several times on correct code, "
        "with different random numbers, and it did not always pass."
    )
    advice = (
        "Fix the test, so that bad luck cannot make it fail. A few draws may repeat or be rare."
    )
    return Verdict(False, message, evidence.show_failure(failure, files), advice)


def explain_company(failure: Failure, tests: Files) -> Verdict:
    message = f"{_name(failure)} passes alone, but fails after the tests before it."
    if failure.unanswered is not None:
        message += " Its ScriptedPrompt had no answers left."
    shared = [leftover.name for leftover in failure.leftovers if leftover.file in tests]
    if shared:
        advice = (
            f"The tests share and change {as_code(shared[0])}. Make a new one inside each test."
        )
    else:
        advice = "Find what an earlier test changes and does not put back, and fix that test."
    return Verdict(False, message, evidence.show_failure(failure, tests), advice)


def _name(failure: Failure) -> str:
    return failure.test.function or failure.test.file


def _tell_where_it_fails(disputed: found.Disputed, submission: Submission) -> str:
    is_inherited = submission.step.is_before_the_fix
    if disputed.passes_on_one_version and is_inherited:
        return "passes on the inherited code or on a tidier version of it, but not on both"
    if disputed.passes_on_one_version:
        return "passes on one correct version of the code, but not on another"
    contrast = "passes on your code, but " if disputed.passes_on_own_code else ""
    version = "the inherited code" if is_inherited else "the lesson's own solution"
    return f"{contrast}fails on {version}"


def _advise(disputed: found.Disputed, submission: Submission) -> str:
    promise = submission.lesson.promise
    if disputed.passes_on_one_version and not promise:
        return "Fix the test, so that it checks only what the task asks for."
    if disputed.passes_on_one_version:
        return f'Fix the test, so that it checks only these rules: "{promise}"'
    if submission.step.is_before_the_fix and disputed.failure.error is not Error.ASSERTION:
        return (
            "If the code raises that error today, expect it with `pytest.raises`. If not, "
            "fix the test."
        )
    if submission.step.is_before_the_fix:
        return (
            "Expect what the code does today, even if that looks wrong. "
            "You will fix the code later."
        )
    if disputed.failure.unanswered is not None:
        return (
            'Fix the test: give ScriptedPrompt one answer for each question. Pressing Enter is "".'
        )
    if disputed.failure.error is Error.ASSERTION:
        return (
            "Compare what the test expects with what that code gave, "
            "and its input with the task. Then fix the test."
        )
    is_raised_in_the_code = any(line.file.startswith("mygame/") for line in disputed.failure.lines)
    lacks_an_attribute = (
        disputed.failure.text.startswith("AttributeError") and disputed.failure.subject
    )
    if lacks_an_attribute and not is_raised_in_the_code:
        return f"Check the spelling of {as_code(disputed.failure.subject)} against the task."
    if not promise:
        return "Fix the test, so that it expects only what the task asks for."
    return (
        f'Fix the test: read the error above, and check each call. These are the rules: "{promise}"'
    )
