"""Sort a learner's tests: right, wrong, or beyond the lesson."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath

from bulls_cows.tdd.learn.judging.findings import (
    CannotLoad,
    Disputed,
    FailsInCompany,
    Halted,
    Lucky,
    MissingFile,
    MissingName,
    NotMetError,
    Remark,
    RemarkKind,
)
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.outcome import Error, Failure, Run, Status, Stop, TestId
from bulls_cows.tdd.running.source import get_aliases, get_defined_names, may_define, parse
from bulls_cows.tdd.verdicts.dead_lines import find_dead_lines
from bulls_cows.tdd.verdicts.slip_kinds import Slip
from bulls_cows.tdd.verdicts.slips import SlipFinder, find_finished_game

Objection = Disputed | Lucky | FailsInCompany | Halted | CannotLoad


@dataclass(frozen=True)
class ClassifiedTests:
    """A learner's tests, sorted by how they do on correct code."""

    right: list[TestId]  # They pass on both correct versions.
    beyond: list[TestId]  # They pass on the learner's code, but not on both of those.
    lucky: list[TestId]  # Likewise, but by chance.
    skipped: list[TestId]
    objections: list[Objection]

    @property
    def are_all_right(self) -> bool:
        return not (self.objections or self.beyond or self.lucky)


class Suite:
    """A learner's tests for one lesson, which it runs to tell the right ones from the wrong."""

    def __init__(self, trials: Trials) -> None:
        self.trials = trials
        self.submission = trials.submission
        self._classified: ClassifiedTests | None = None
        self._own_run: Run | None = None

    @cached_property
    def slip_finder(self) -> SlipFinder:
        submission = self.submission
        return SlipFinder(
            submission.files,
            submission.test_files,
            self._code_files,
            submission.lesson.public_names,
        )

    @property
    def _code_files(self) -> list[str]:
        return [p for p in self.submission.files if p.startswith("mygame/") and p.endswith(".py")]

    def run_on_own_code(self) -> Run:
        self._own_run = self._own_run or self.trials.run(self.trials.on_own_code())
        return self._own_run

    def run_unfinished_lessons(self) -> Run:
        """The rest of what plain pytest would run. These tests stop nobody."""
        job = self.trials.of_unfinished_lessons()
        return self.trials.run(job) if job else Run({}, {})

    def require_files(self) -> None:
        for path in self.submission.lesson.modules:
            if path not in self.submission.files:
                look_alike = self.submission.find_look_alike(path)
                if look_alike or not self.submission.lesson.starts_with_nothing:
                    raise NotMetError(MissingFile(path, look_alike))

    def find_missing_name(self) -> MissingName | None:
        lesson = self.submission.lesson
        code = lesson.get_code()
        for path in lesson.modules:
            theirs = parse(self.submission.files.get(path, b""))
            for name in get_defined_names(parse(code[path])):
                if name in lesson.public_names and theirs.body and not may_define(theirs, name):
                    return MissingName(path, name)
        return None

    def find_slip(self, run: Run) -> Slip | None:
        for slip in self.slip_finder.find_slips(run):
            return slip
        for path in (*self._code_files, *self.submission.test_files):
            for slip in find_finished_game(path, parse(self.submission.files[path])):
                return slip
        return None

    def classify(self) -> ClassifiedTests:
        self._classified = self._classified or self._classify()
        return self._classified

    def really_fails(self, failure: Failure) -> bool:
        """Return whether a right test fails by what the code does, and not by its own error.

        A file of right tests may fail too, in a line that runs as pytest loads it.
        """
        right = self.classify().right
        if failure.test not in {*right, *(TestId(test.file) for test in right)}:
            return False
        if failure.error is Error.ASSERTION:
            return True
        if any(line.file.startswith("mygame/") for line in failure.lines):
            return True
        is_own_error = failure.error is Error.UNKNOWN_NAME
        return not is_own_error and not self.slip_finder.checks_nothing(failure.test)

    def is_about_own_helper(self, test: TestId) -> bool:
        """A helper is of the learner's own design, and so is what it should do."""
        lesson = self.submission.lesson
        used = self.slip_finder.get_code_used(test, "mygame")
        trees = [parse(self.submission.files[path]) for path in self.submission.own_modules]
        aliases = {name for tree in trees for name in get_aliases(tree, lesson.public_names)}
        taught = {name for other in self.submission.course for name in other.public_names}
        modules = {PurePosixPath(path).stem for path in lesson.modules}
        return bool(used) and not used & (taught | aliases | modules)

    def get_remarks(self) -> tuple[Remark | Slip, ...]:
        """Say only what is known by now: nothing is run for the sake of a remark."""
        submission = self.submission
        remarks: list[Remark | Slip] = [
            slip
            for path in (*submission.own_modules, *submission.test_files)
            for slip in find_dead_lines(path, submission.files[path])
        ]
        remarks += [Remark(RemarkKind.OUTSIDE_TESTS, path) for path in submission.strays]
        unusual = [path for path in submission.unusually_named if path in submission.test_files]
        remarks += [Remark(RemarkKind.UNUSUAL_NAME, path) for path in unusual]
        if classified := self._classified:
            idle = [test for test in classified.right if self.slip_finder.checks_nothing(test)]
            for kind, tests in (
                (RemarkKind.BEYOND, classified.beyond),
                (RemarkKind.LUCKY, classified.lucky),
                (RemarkKind.SKIPPED, classified.skipped),
                (RemarkKind.CHECKS_NOTHING, idle),
            ):
                remarks += [Remark(kind, test.function or test.file) for test in tests]
        return tuple(dict.fromkeys(remarks))

    def _classify(self) -> ClassifiedTests:
        jobs = self.trials.on_correct_versions()
        last_runs = [self.trials.run_to_the_end(job)[-1] for job in jobs]
        tests = last_runs[0].statuses
        right = [test for test in tests if all(run.has_passed(test) for run in last_runs)]
        objections: dict[TestId, Objection] = {}
        for job in jobs:
            for run in self.trials.run_to_the_end(job):
                for test, failure in run.failures.items():
                    if test not in objections:
                        objections[test] = self._object_to(failure, job, last_runs)
                # Such as a demand for coverage, which is about the learner's code and not ours.
                is_afterthought = run.halt and run.halt.reason is Stop.PYTEST and run.is_loaded
                if run.halt and not is_afterthought:
                    objections.setdefault(run.halt.test, Halted(run.halt, on_lessons_code=True))
        denied = {test for run in last_runs for test in run.failures if run.failures[test].denials}
        passing = [
            test for test in objections if test not in denied and self._passes_on_own_code(test)
        ]
        lucky = [test for test in passing if isinstance(objections[test], Lucky)]
        beyond = [test for test in passing if test not in lucky and self._may_be_left_out(test)]
        standing = [objections[test] for test in objections if test not in lucky + beyond]
        if standing and isinstance(standing[0], Disputed):  # Only the first is shown.
            standing[0] = self._look_closer(standing[0], jobs)
        return ClassifiedTests(
            right, beyond, lucky, last_runs[0].get_tests(Status.SKIPPED), standing
        )

    def _object_to(self, failure: Failure, job: Job, correct_runs: list[Run]) -> Objection:
        test = failure.test
        if not test.name and not self._passes_on_own_code(test):
            return CannotLoad(failure)
        if failure.used_chance and self.trials.depends_on_luck(job, test):
            return Lucky(failure)
        return Disputed(
            failure,
            passes_on_own_code=self._passes_on_own_code(test),
            passes_on_one_version=any(run.has_passed(test) for run in correct_runs),
        )

    def _look_closer(self, disputed: Disputed, jobs: list[Job]) -> Disputed | FailsInCompany:
        failure = disputed.failure
        if not disputed.passes_on_one_version and self.trials.passes_alone(jobs[0], failure.test):
            return FailsInCompany(failure)
        if self.submission.step.is_before_the_fix:
            return disputed
        # Finished code may be about to grow. But an error within ours comes of a wrong call.
        is_wrong_call = any(line.file.startswith("mygame/") for line in failure.lines)
        may_go_further = disputed.passes_on_own_code or (not is_wrong_call and self._keeps_rules())
        return replace(disputed, may_go_further=may_go_further)

    def _may_be_left_out(self, test: TestId) -> bool:
        return self.is_about_own_helper(test) or self._keeps_rules()

    def _keeps_rules(self) -> bool:
        rules = self.trials.of_rules(self.submission.lesson, self.submission.step)
        return self.trials.run(rules).is_clean

    def _passes_on_own_code(self, test: TestId) -> bool:
        if test.name:
            return self.run_on_own_code().has_passed(test)
        in_file = [other for other in self.run_on_own_code().statuses if other.file == test.file]
        return bool(in_file) and not any(
            other in self.run_on_own_code().failures for other in in_file
        )
