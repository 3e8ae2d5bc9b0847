"""The runs that a check is made of: whose tests, on whose code."""

import builtins
import glob
import shlex
from dataclasses import replace
from pathlib import Path, PurePosixPath

from bulls_cows.tdd.learn.course.catalogue import is_built_in
from bulls_cows.tdd.learn.course.lesson import Lesson, LessonStep
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.workspace.folder import get_default_settings
from bulls_cows.tdd.running.batches import leave_out_halted_test
from bulls_cows.tdd.running.job import Files, Job, Variant
from bulls_cows.tdd.running.outcome import Run, Settings, TestId
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.running.snapshot import SETTINGS_FILES
from bulls_cows.tdd.running.source import (
    get_aliases,
    get_defined_names,
    get_used_names,
    has_word,
    list_imports,
    parse,
)

EXPECT = Path(__file__).with_name("expect.py")
TESTS_FOLDER = {"tests/": b""}  # A learner who starts with no file may not have it yet.
MOST_RERUNS = 2
OTHER_SEEDS = 6
# A pause for effect is the learner's own business, and our checks play thousands of games.
NO_PAUSES = {"conftest.py": b"import time\ntime.sleep = lambda seconds: None\n"}


class Trials:
    """Builds and runs the jobs of a check. Each pairs somebody's tests with somebody's code.

    An `on_...` job has the learner's tests, and an `of_...` job is named after the tests that it
    has.
    """

    def __init__(self, submission: Submission, runner: Runner) -> None:
        self.submission = submission
        self.runner = runner

    def on_own_code(self) -> Job:
        """Plain `pytest`, but for the files of unfinished lessons."""
        if self.submission.is_handed_in:  # One file that cannot be loaded must stop no other.
            return replace(
                self.on_version({}, shrink=True), files=TESTS_FOLDER | self.submission.files
            )
        ignored = tuple(self.submission.unfinished_test_files)
        return Job(self.submission.files, self._get_name_options(), ignored, is_confined=False)

    def of_unfinished_lessons(self) -> Job | None:
        """What `on_own_code` leaves out, as far as the learner has touched it."""
        submission = self.submission
        if not (paths := submission.touched_test_files_elsewhere):
            return None
        ignored = {*submission.test_files, *submission.other_test_files} - set(paths)
        job = replace(self.on_own_code(), ignored=tuple(sorted(ignored)), shrink=False)
        return replace(job, arguments=(*job.arguments, "--continue-on-collection-errors"))

    def with_our_modules(self, paths: list[str]) -> Files:
        """Return the learner's files, with these modules as the course has them."""
        files = self.submission.files
        code = {
            path: lesson.get_code()[path]
            for lesson in self.submission.course
            for path in lesson.modules
        }
        users = b"\n".join(files[path] for path in files if path not in paths)
        return files | self._keep_own_helpers({path: code[path] for path in paths}, users)

    def on_version(self, code: Files, *, shrink: bool = False) -> Job:
        """The learner's tests of this lesson, on a version of the lesson's code."""
        ignored = tuple(self.submission.other_test_files)
        options = (
            *self._find_test_folders(),
            "--continue-on-collection-errors",
            *self._get_name_options(),
        )
        files = TESTS_FOLDER | self.submission.files
        tests = b"\n".join(files[path] for path in files if not path.startswith("mygame/"))
        files |= self._keep_own_helpers(self._complete(code), tests)
        return Job(
            files, options, ignored, shrink=shrink, import_paths=self.submission.import_paths
        )

    def on_correct_versions(self) -> list[Job]:
        versions = self.submission.lesson.get_versions(self.submission.step)
        return [self.on_version(code, shrink=True) for code in versions]

    def after_step(self, number: int) -> Job:
        lesson = self.submission.lesson
        return self.on_version(lesson.get_code(number), shrink=number >= len(lesson.steps))

    def of_lessons_tests(self, step: int | None) -> Job:
        return self._of_our_tests(self.submission.lesson.get_tests(step))

    def of_rules(self, lesson: Lesson, step: LessonStep | None = None) -> Job:
        rules = lesson.get_rules(step)
        return self._of_our_tests(rules | {"tests/expect.py": EXPECT.read_bytes()})

    def start(self, *jobs: Job) -> None:
        """Queue runs that will probably be needed, so that they go side by side."""
        for job in jobs:
            self.runner.start(job)

    def run(self, job: Job) -> Run:
        return self.runner.run(job)

    def run_to_the_end(self, job: Job) -> list[Run]:
        """If a test halts the run, do it again without that test, to hear from the rest."""
        runs = [self.run(job)]
        while len(runs) <= MOST_RERUNS and (
            variant := leave_out_halted_test(job.variant, runs[-1])
        ):
            job = replace(job, variant=variant)
            runs.append(self.run(job))
        return runs

    def passes_alone(self, job: Job, test: TestId) -> bool:
        """Return whether a test that failed after others passes without them."""
        tests = list(self.run(job).statuses)
        if test not in tests[1:]:
            return False
        others = tuple(other for other in tests if other != test)
        return self.run(replace(job, shrink=False).vary(leave_out=others)).has_passed(test)

    def depends_on_luck(self, job: Job, test: TestId) -> bool:
        jobs = [replace(job, shrink=False).vary(seed=str(seed)) for seed in range(OTHER_SEEDS)]
        self.start(*jobs)
        first = self.run(job).statuses.get(test)
        return any(self.run(other).statuses.get(test, first) is not first for other in jobs)

    def _of_our_tests(self, tests: Files) -> Job:
        """Nothing that the learner has told pytest applies to these."""
        files = {
            path: content
            for path, content in self.submission.files.items()
            if not path.startswith("tests/") and path not in ("conftest.py", *SETTINGS_FILES)
        }
        files |= tests | get_default_settings()
        if is_built_in(self.submission.lesson):
            files |= NO_PAUSES
        return Job(
            files,
            variant=Variant(stops_at_failure=True),
            time_each_call=True,
            import_paths=self.submission.import_paths,
        )

    def _find_test_folders(self) -> list[str]:
        tops = {PurePosixPath(path).parts[:-1][:1] for path in self.submission.test_files}
        return ["."] if () in tops else [f"./{top}" for (top,) in sorted(tops)] or ["./tests"]

    def _get_name_options(self) -> tuple[str, ...]:
        """Have pytest collect the test files that it would not find by their names."""
        names = [glob.escape(PurePosixPath(path).name) for path in self.submission.unusually_named]
        patterns = shlex.join([*Settings().python_files, *names])
        return (f"--override-ini=python_files={patterns}",) if names else ()

    def _complete(self, code: Files) -> Files:
        """Add correct code for any other lesson that these test files are about."""
        others: Files = {}
        for lesson in self.submission.lessons_tested:
            others |= lesson.get_code()
        return others | code

    def _keep_own_helpers(self, code: Files, users: bytes) -> Files:
        """Let other files import what the learner added to a module, or they would not load."""
        files = self.submission.files
        kept = dict(code)
        for path in code:
            ours = parse(code[path])
            theirs = parse(files.get(path, b""))
            # A helper must not take the place of anything that the lesson's code relies on.
            relied_on = {imported.bound_as for imported in list_imports(ours)}
            relied_on |= get_defined_names(ours).keys() | (
                get_used_names(ours) & set(dir(builtins))
            )
            added = get_defined_names(theirs).keys() - relied_on
            # A new name for the lesson's function must lead to this version of it.
            public = self.submission.lesson.public_names & get_defined_names(ours).keys()
            aliases = {new: old for new, old in get_aliases(theirs, public).items() if new in added}
            aliases |= get_aliases(ours, public)
            if wanted := sorted(name for name in added - aliases.keys() if has_word(users, name)):
                module = f"your_{PurePosixPath(path).stem}"
                kept[f"mygame/{module}.py"] = files[path]
                kept[path] += f"\nfrom mygame.{module} import {', '.join(wanted)}\n".encode()
            for new, old in aliases.items():
                if has_word(users, new):
                    kept[path] += f"\n{new} = {old}\n".encode()
        return kept
