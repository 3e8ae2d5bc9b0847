"""Judge a learner's files against one stage of a lesson."""

from bulls_cows.learn.course import Files, Lesson, Step
from bulls_cows.learn.explain import (
    Verdict,
    describe,
    explain_error,
    explain_flaw,
    explain_wrong_test,
    get_error_lines,
)
from bulls_cows.learn.flaws import find_flaws
from bulls_cows.learn.outcome import Outcome, get_failures
from bulls_cows.learn.runner import Runner

# These mean that something is broken, whichever code the test ran on.
NEVER_RED = ("NameError", "KeyboardUsedError", "Timeout", "MemoryError", "Crash")


class NotMetError(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class Checker:
    """Each `check_` method returns a passing Verdict, or raises NotMetError with a failing one."""

    def __init__(self, lesson: Lesson, files: Files, runner: Runner) -> None:
        self.lesson, self.files, self.runner = lesson, files, runner
        self.tests = {path: files[path] for path in files if not path.startswith("mygame/")}
        self.code = {path: files[path] for path in files if path.startswith("mygame/")}
        self.flaws = find_flaws(files, lesson.test_files)

    def check_red(self, step: Step) -> Verdict:
        own = self._run_own()
        new, ahead = self._find_new_tests(step)
        failure = next((f for f in get_failures(own) if (f.file, f.test) in new), None)
        aside = " It is a step ahead of the lesson, which is fine." if ahead else ""
        if failure is None:
            return Verdict(True, f"A good test. Your code passes it already, so on we go.{aside}")
        message = f"Red: your test fails, and for the right reason.{aside}"
        return Verdict(True, message, describe(failure, self.files))

    def check_green(self, step: Step) -> Verdict:
        failures = get_failures(self._run_own())
        # First make sure that the tests are right, or the learner would mend the wrong file.
        self._find_new_tests(step)
        return self._check_code(failures, step.number)

    def check_finished_code(self) -> Verdict:
        failures = get_failures(self._run_own())
        if failures:
            self.require_right_tests()
        return self._check_code(failures, len(self.lesson.steps))

    def run_on(self, code: Files, *, shrink: bool = False) -> list[Outcome]:
        """Run the learner's tests on this version of the code."""
        return self.runner.run(self.tests | code, self.lesson.test_files, shrink=shrink)

    def run_lessons_tests(self, step: int | None) -> list[Outcome]:
        """Run the lesson's own tests, up to a step or all of them, on the learner's code."""
        tests = self.lesson.get_tests(step)
        names = [path for path in tests if path.startswith("tests/test_")]
        return self.runner.run(self.code | tests, names, shrink=True)

    def require_files(self) -> None:
        for path in self.lesson.read("start"):
            if path not in self.files:
                advice = (
                    f"Put it back, or get a new one: `bulls-cows learn goto {self.lesson.name}`"
                )
                raise NotMetError(Verdict(False, f"{path} is missing.", "", advice))

    def require_right_tests(self) -> list[Outcome]:
        """Return the tests' outcomes on correct code, once none fails on either version."""
        solution, other = self.lesson.get_correct_versions()
        outcomes = self.run_on(solution, shrink=True)
        if failures := get_failures(outcomes):
            raise NotMetError(explain_wrong_test(failures[0], self.tests))
        if failures := get_failures(self.run_on(other, shrink=True)):
            message = "This test passes on one correct version of the code, but not on another."
            advice = "Test only what the lesson's rules promise, not how the code does it."
            raise NotMetError(Verdict(False, message, describe(failures[0], self.tests), advice))
        return outcomes

    def _run_own(self) -> list[Outcome]:
        """Return the tests' outcomes on the learner's code, once they all really run."""
        self.require_files()
        outcomes = self.run_on(self.code, shrink=True)
        for failure in get_failures(outcomes):
            if failure.error in NEVER_RED or not (failure.test or failure.is_assertion):
                raise NotMetError(explain_error(failure, self.files))
        if self.flaws:
            raise NotMetError(explain_flaw(self.flaws[0], self.files))
        if skipped := [o.test or o.file for o in outcomes if o.status == "skipped"]:
            message = f"{skipped[0]} is skipped or marked to fail, so it proves nothing."
            raise NotMetError(Verdict(False, message, "", "Take out the `skip` or `xfail`."))
        return outcomes

    def _find_new_tests(self, step: Step) -> tuple[set[tuple[str, str]], bool]:
        """Return the tests of this step's behaviour, and whether they are really the next's."""
        [path] = self.lesson.read(step.number, "tests")
        advice = f"Add a test to `{path}`, and save."
        if not self.require_right_tests():
            raise NotMetError(Verdict(False, "There is no test so far.", "", advice))
        failures = get_failures(self.run_on(self.lesson.get_code(step.number - 1)))
        if not failures:
            message = "No test needs this step: they would all pass without it."
            raise NotMetError(Verdict(False, message, "", advice))
        red = {(f.file, f.test) for f in failures if f.is_assertion or f.error in step.expects}
        if not red:
            message = "Without this step your test stops with an error, before its assert."
            advice = "Compare the whole result with `==`, so that it is the assert which fails."
            raise NotMetError(Verdict(False, message, describe(failures[0], self.tests), advice))
        for ahead in (False, True):
            outcomes = self.run_on(self.lesson.get_code(step.number + ahead))
            if new := red & {(o.file, o.test) for o in outcomes if o.status == "passed"}:
                return new, ahead
        message = "Your test is right, but it is about a later step. Keep it for then."
        raise NotMetError(Verdict(False, message, "", advice))

    def _check_code(self, own_failures: list[Outcome], step: int) -> Verdict:
        failure = next(iter(own_failures or get_failures(self.run_lessons_tests(step))), None)
        if failure is None:
            return Verdict(True, "Green: all the tests pass.")
        if not failure.is_assertion and any(path in self.code for path, _ in failure.places):
            raise NotMetError(explain_error(failure, self.code))
        if own_failures:
            message = "This test is right, and your code does not pass it."
            details = describe(failure, self.files)
        else:
            message = "Your tests pass, but this one of the lesson's does not."
            source = self.lesson.get_tests(step).get(failure.file, b"").decode()
            details = "\n".join([source.rpartition("\n\n\n")[2].strip(), *get_error_lines(failure)])
        if failure.message.split()[:2] == ["assert", "None"]:
            message += " It returned None: is a return missing?"
        mirror = failure.file.replace("tests/test_", "mygame/")
        modules = [mirror] if mirror in self.code else self.lesson.read("start", "mygame")
        advice = f"Change `{'` or `'.join(modules)}` until it passes."
        raise NotMetError(Verdict(False, message, details, advice))
