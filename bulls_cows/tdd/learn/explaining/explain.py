"""Put each finding into words."""

from dataclasses import replace
from pathlib import PurePosixPath

from bulls_cows.pluralize import pluralize
from bulls_cows.tdd.learn.explaining import doubts
from bulls_cows.tdd.learn.explaining.open_ended import explain_open
from bulls_cows.tdd.learn.explaining.rules import show_breach, state_rule
from bulls_cows.tdd.learn.judging import findings as found
from bulls_cows.tdd.learn.judging.findings import CheckResult, Remark, RemarkKind
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.running.outcome import Error, Failure, Leftover
from bulls_cows.tdd.running.source import has_word
from bulls_cows.tdd.verdicts import evidence, failures
from bulls_cows.tdd.verdicts.causes import find_cause
from bulls_cows.tdd.verdicts.quoting import as_code, either, name_a_few
from bulls_cows.tdd.verdicts.slip_kinds import Slip
from bulls_cows.tdd.verdicts.verdict import Verdict

WIDTH = 77
NAME_THEIR_LIGHT = (found.Red, found.Green)  # In an open lesson, every finding does.
REMARKS = {
    RemarkKind.BEYOND: "I left out {}, which your code passes but other correct code does not.",
    RemarkKind.LUCKY: "I left out {}, which passed by luck: other random numbers make it fail.",
    RemarkKind.SKIPPED: "Skipped or marked to fail, and so not counted: {}.",
    RemarkKind.CHECKS_NOTHING: "There is no assert in {}, so it proves little.",
    RemarkKind.OUTSIDE_TESTS: "Tests count only under tests/, so move those in {} there.",
    RemarkKind.UNUSUAL_NAME: "Plain pytest will find {} only once its name starts with test_.",
    RemarkKind.BUG_NEVER_ENDED: "On one bug {} ran for ever. A test must fail to catch a bug.",
    RemarkKind.RED_ELSEWHERE: "But pytest fails in {}, which belongs to another lesson.",
}
NOT_COUNTED = (RemarkKind.BEYOND, RemarkKind.LUCKY, RemarkKind.SKIPPED, RemarkKind.OUTSIDE_TESTS)


def explain(check_result: CheckResult, submission: Submission) -> Verdict:
    verdict = _Explainer(submission, check_result).explain(check_result.finding)
    message = " ".join([verdict.message, *_explain_remarks(check_result)])
    light = check_result.light
    if light and (submission.lesson.is_open or isinstance(check_result.finding, NAME_THEIR_LIGHT)):
        message = f"{light.capitalize()}: {message}"
    is_idle = isinstance(check_result.finding, found.NoTest) and not check_result.remarks
    return replace(
        verdict,
        passed=check_result.passed,
        message=message,
        light=light or verdict.light,
        has_shown_red=check_result.has_shown_red,
        is_idle=is_idle,
    )


def explain_finding(finding: found.Finding, submission: Submission) -> Verdict:
    """Return the words alone, with no colour and no remarks."""
    return _Explainer(submission, CheckResult(finding)).explain(finding)


class _Explainer:
    """Chooses the words for a finding, and quotes the learner's files as evidence."""

    def __init__(self, submission: Submission, check_result: CheckResult) -> None:
        self.submission = submission
        self.remarks = [remark for remark in check_result.remarks if isinstance(remark, Remark)]
        self.lesson = submission.lesson
        self.files = submission.files
        self.tests = {p: text for p, text in self.files.items() if not p.startswith("mygame/")}
        self.code = {p: text for p, text in self.files.items() if p.startswith("mygame/")}

    def explain(self, finding: found.Finding) -> Verdict:
        match finding:
            case found.Red():
                return self._red(finding)
            case found.Green():
                return Verdict(True, "Your tests pass.")
            case found.Hunted():
                return self._hunted(finding)
            case found.MissingFile():
                return self._missing_file(finding)
            case found.MissingName(path, name):
                message = f"The lesson needs {name}, and {path} does not define it."
                advice = (
                    f"Define {as_code(name)} there, or give that name back to what you renamed."
                )
                return Verdict(False, message, "", advice)
            case found.Halted():
                return self._halted(finding)
            case found.CannotLoad(failure, is_lessons_test):
                files = self.code if is_lessons_test else self.files
                return failures.explain_load_failure(failure, files)
            case Slip():
                return failures.explain_stopping_slip(finding, self.files)
            case found.NoTest(path):
                return self._no_test(path)
            case found.Disputed():
                return doubts.explain_dispute(finding, self.submission, self.tests)
            case found.Lucky(failure):
                return doubts.explain_luck(failure, self.tests)
            case found.FailsInCompany(failure):
                return doubts.explain_company(failure, self.tests)
            case found.NotNeeded():
                return self._not_needed(finding)
            case found.FalseRed(failure):
                message = (
                    "On unfinished code, this test stops with an error before it can "
                    "check anything."
                )
                advice = "Fix the test, so that it compares the whole result with `==`."
                return Verdict(False, message, evidence.show_failure(failure, self.tests), advice)
            case found.TooEarly():
                return self._too_early(finding)
            case found.FailsOwnTest():
                return self._fails_own_test(finding)
            case found.FailsElsewhere(failure):
                message = f"A test in {failure.test.file} fails."
                advice = "Undo the change that broke it, in that test or in the code that it tests."
                return failures.explain_failure(message, failure, self.files, advice)
            case found.FailsLessonsTest():
                return self._fails_lessons_test(finding)
            case found.BreaksRule():
                return self._breaks_rule(finding)
            case found.HelperAtFault():
                return self._helper_at_fault(finding)
            case found.NotAProperty(test):
                message = f"{test.function} has a fixed input. This lesson asks for a property."
                advice = (
                    f"Add a test to {either(self.lesson.test_files)} with `@given(...)` above it."
                )
                return Verdict(False, message, "", advice)
        return explain_open(finding, self.submission)

    def _red(self, red: found.Red) -> Verdict:
        if red.failure is None:
            return Verdict(True, "That is a good test, and your code passes it already.")
        if not red.failure.test.name:
            message = "Your test imports code that you have not written yet. That is a good start."
        elif red.kept:
            message = _tell_what_is_kept(red.kept)
        elif not red.is_confirmed:
            message = "A test of your own helper fails."
        elif red.needs_more:
            message = _tell_what_it_needs(red.failure)
        elif red.failure.error is Error.ASSERTION:
            message = "Your test fails, and for the right reason."
        else:
            message = "Your test fails, because it meets an error with your code as it is now."
        if cause := find_cause(red.failure, self.files):
            message += f" {cause.meaning}"
        return Verdict(True, message, evidence.show_failure(red.failure, self.files))

    def _fails_own_test(self, finding: found.FailsOwnTest) -> Verdict:
        failure = finding.failure
        advice = self._change_the_code(failure)
        if not failure.test.name:
            message = "Your test imports code that you have not written yet."
        elif finding.kept:
            message = _tell_what_is_kept(finding.kept)
        elif finding.is_confirmed:
            message = "This test passes on the lesson's code, but not on yours."
        else:
            message = "A test of your own helper fails."
            advice = "Change the helper or its test, until they agree."
        return failures.explain_failure(message, failure, self.files, advice)

    def _hunted(self, result: found.Hunted) -> Verdict:
        """A bug's name gives it away, so those that got through are only counted."""
        caught = {catch.bug.name: catch.caught_by for catch in result.catches if catch.test}
        width = max(map(len, caught), default=0)
        lines = [f"caught  {name:{width}}  by {test}" for name, test in caught.items()]
        lines = [line if len(line) <= WIDTH else f"{line[: WIDTH - 3]}..." for line in lines]
        if missed := len(result.catches) - result.caught:
            lines.append(
                f"MISSED  {pluralize(missed, 'bug')}. A hint tells you what one does wrong."
            )
        message = f"Your tests caught {result.caught} of {len(result.catches)} bugs."
        advice = (
            "Think how the code could be wrong and still pass your tests, or ask for a hint. "
            f"Then add a test to {either(self.lesson.test_files)}."
        )
        return Verdict(True, message, "\n".join(lines), advice)

    def _missing_file(self, missing: found.MissingFile) -> Verdict:
        if missing.look_alike:
            message = f"There is no {missing.path}, but there is {missing.look_alike}."
            return Verdict(False, message, "", f"Rename that file to {as_code(missing.path)}.")
        advice = f"Put it back, or get a new one: `bulls-cows learn goto {self.lesson.name}`"
        return Verdict(False, f"{missing.path} is missing.", "", advice)

    def _no_test(self, path: str) -> Verdict:
        if any(remark.kind in NOT_COUNTED for remark in self.remarks):
            advice = f"Add a test to `{path}` that any correct code would pass."
            return Verdict(False, "No test counts yet.", "", advice)
        which = " for this lesson" if self.submission.finished else ""
        return Verdict(
            False, f"I found no test{which} so far.", "", f"Add a test to `{path}`, and save."
        )

    def _halted(self, halted: found.Halted) -> Verdict:
        """A test file of the lesson's may have the same name as one of the learner's."""
        files = self.tests if halted.on_lessons_code else self.files
        if halted.is_lessons_test:
            files = self.code
        verdict = failures.explain_halt(halted.halt, files, is_lessons_test=halted.is_lessons_test)
        if halted.on_lessons_code and halted.halt.test.name:
            return replace(
                verdict, message=f"This happened on the lesson's code. {verdict.message}"
            )
        return verdict

    def _too_early(self, early: found.TooEarly) -> Verdict:
        failure = early.failure
        advice = (
            "To go on in small steps, put `#` before the lines of "
            f"{as_code(failure.test.function)} "
            "for now. Or write the code that passes it."
        )
        details = evidence.show_failure(failure, self.files)
        return Verdict(False, _tell_what_it_needs(failure), details, advice)

    def _not_needed(self, finding: found.NotNeeded) -> Verdict:
        message = "You have no test for this step's rule yet."
        advice = (
            f"Add a test to `{finding.path}` that only code with this rule can pass. "
            "If you have just written one, check the input and the answer that it expects."
        )
        if finding.failure is None:
            latest = list(dict.fromkeys(test.function for test in finding.passing))[-3:]
            details = (
                f"Your latest tests pass even on code without it: {', '.join(latest)}"
                if latest
                else ""
            )
            return Verdict(False, message, details, advice)
        message += f" {_tell_what_it_needs(finding.failure)}"
        return Verdict(False, message, evidence.show_failure(finding.failure, self.files), advice)

    def _fails_lessons_test(self, finding: found.FailsLessonsTest) -> Verdict:
        failure = finding.failure
        lines = evidence.show_test(finding.source, failure.test.function)
        if failure.test.name != failure.test.without_case:
            lines.append(f"The case: {failure.test.name}")
        lines.append(evidence.show_failure(failure, self.code))
        message = "Your tests pass, but your code fails this test, which is the lesson's own."
        if cause := find_cause(failure, self.code):
            message += f" {cause.meaning}"
        return Verdict(
            False, message, "\n".join(lines), self._change_the_code(failure, finding.source)
        )

    def _breaks_rule(self, finding: found.BreaksRule) -> Verdict:
        rule = state_rule(finding.source, finding.failure.test)
        whose = "" if finding.lesson == self.lesson.name else f" of the lesson {finding.lesson}"
        message = f'Your tests pass, but on other input your code breaks a rule{whose}: "{rule}"'
        advice = "First add a test that shows this, and see it fail. Then fix the code."
        return Verdict(False, message, show_breach(finding, self.code), advice)

    def _helper_at_fault(self, finding: found.HelperAtFault) -> Verdict:
        path = finding.path
        cause = self.explain(finding.cause)
        if not finding.is_certain:
            is_ours = isinstance(finding.cause, found.BreaksRule | found.FailsLessonsTest)
            test = "Your tests pass, but one of the lesson's own" if is_ours else "A test"
            message = (
                f"{test} fails with your {path}, but not with the lesson's version of that file."
            )
            return Verdict(False, message, cause.details, f"Fix {as_code(path)} first.")
        lead = f"The mistake is in {path}, which this lesson uses."
        if not isinstance(finding.cause, found.BreaksRule):
            return Verdict(False, f"{lead} {cause.message}", cause.details, f"Fix {as_code(path)}.")
        rule = state_rule(finding.cause.source, finding.cause.failure.test)
        tests = as_code(path.replace("mygame/", "tests/test_"))
        advice = f"Add a test to {tests} that shows this. Then fix {as_code(path)}."
        if finding.is_shown_by_a_test:
            advice = f"A test of yours shows the mistake too. Fix {as_code(path)}."
        return Verdict(False, f'{lead} It breaks a rule: "{rule}"', cause.details, advice)

    def _change_the_code(self, failure: Failure, lessons_test: bytes = b"") -> str:
        raised_in = [line.file for line in failure.lines if line.file in self.code]
        mirror = failure.test.file.replace("tests/test_", "mygame/")
        imported = [
            path for path in self.lesson.modules if has_word(lessons_test, PurePosixPath(path).stem)
        ]
        modules = [mirror] if mirror in self.code else imported or self.lesson.modules
        is_elsewhere = raised_in and raised_in[-1] not in modules
        return (
            f"Change {either(raised_in[-1:] if is_elsewhere else modules)} until the test passes."
        )


def _tell_what_is_kept(kept: Leftover) -> str:
    return (
        "This test passes alone, but not after others. Your code keeps something between calls: "
        f"{kept.name}, in {kept.file}, has changed since the first test. "
        "Make a new one in each call, or for each object."
    )


def _tell_what_it_needs(failure: Failure) -> str:
    return (
        f"{failure.test.function} fails on your code. It is a right test, but it may be early: "
        "the code that this step describes is not enough to pass it. If you meant it for this "
        "step, compare its input with the task."
    )


def _explain_remarks(check_result: CheckResult) -> list[str]:
    remarks = [remark for remark in check_result.remarks if isinstance(remark, Remark)]
    slips = [remark for remark in check_result.remarks if isinstance(remark, Slip)]
    sentences = [slip.meaning for slip in slips[:2]]
    for kind, sentence in REMARKS.items():
        if subjects := [remark.subject for remark in remarks if remark.kind is kind]:
            sentences.append(sentence.format(name_a_few(subjects, 2)))
    return sentences
