"""What a pupil's code earns: the share of the lesson's rules that it keeps."""

import ast
import re
from collections import defaultdict
from dataclasses import dataclass, replace

from bulls_cows.tdd.classroom.breaches import LACKING, Breach, Loss, get_rule, list_breaches
from bulls_cows.tdd.learn.explaining.explain import explain_finding
from bulls_cows.tdd.learn.judging.checker import Checker
from bulls_cows.tdd.learn.judging.findings import (
    CannotLoad,
    FailsOwnTest,
    Finding,
    Halted,
)
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.learn.workspace.handout import get_template
from bulls_cows.tdd.running.batches import leave_out_halted_test, run_variants
from bulls_cows.tdd.running.job import Files, Job, Variant
from bulls_cows.tdd.running.outcome import Error, Run, Status, TestId
from bulls_cows.tdd.running.source import (
    PYTHON_VERSION,
    find_definition,
    get_used_names,
    may_define,
    parse,
)
from bulls_cows.tdd.verdicts import evidence
from bulls_cows.tdd.verdicts.slips import find_finished_game

SECONDS_AFTER_A_HALT = 1.0  # For each further rule, once the code has had to be stopped.
ABOUT_VERSIONS = (
    f"The marking uses Python {PYTHON_VERSION}. If a newer Python runs your code, "
    "tell your teacher."
)
# No pytest.raises expects what this raises, so each rule that needs the function fails.
STAND_IN = f"\ndef {{}}(*_, **__):\n    __import__('pytest').fail({LACKING!r})\n"


FILLED_IN = Loss("The tutor filled in this code for you, so it earns no points.")
NO_CODE = Loss("There is no code of yours for this lesson.")


@dataclass(frozen=True)
class CodeMark:
    """The share of a lesson's rules that a pupil's code keeps, and why it loses the rest."""

    kept: float = 0  # A rule with several cases counts by the share of them.
    rules: int = 0  # None were tried if the code earns nothing for some other reason.
    losses: tuple[Loss, ...] = ()
    own_failure: Loss | None = None  # Of a right test of the pupil's, which is then one more rule.
    runs: tuple[Run, ...] = ()
    is_loaded: bool = True  # If not, no rule could be tried.
    breaches: tuple[Breach, ...] = ()
    missing: tuple[str, ...] = ()  # The lesson's names that the code does not define.
    stubs: tuple[str, ...] = ()  # Those that it defines, but that never look at their arguments.
    has_borrowed: bool = False  # It was marked with the tutor's code for other lessons.

    @property
    def cannot_be_imported(self) -> bool:
        return any(run.load_failures for run in self.runs[:1])

    @property
    def share(self) -> float:
        if not self.rules:
            return 0
        most = self.rules / (self.rules + 1) if self.own_failure else 1
        return min(self.kept / self.rules, most)


def mark_code(suite: Suite) -> CodeMark:
    """A fault in another lesson's code is that lesson's, so try the tutor's in its place."""
    work = suite.submission
    mark = _CodeMarker(suite).mark()
    others = {
        path: code
        for lesson in (*work.lessons_tested, *work.lesson.needs)
        if lesson is not work.lesson
        for path, code in lesson.get_code().items()
        if path not in work.lesson.modules
    }
    if mark.share < 1 and others:
        mended = replace(work, files=work.files | others)
        if mended.files != work.files:
            mark = _CodeMarker(Suite(Trials(mended, suite.trials.runner))).mark()
            return replace(mark, has_borrowed=bool(mark.rules))
    return mark


def is_untouched(work: Submission) -> bool:
    start = work.lesson.read("start")
    return all(work.files[path] == start.get(path) for path in work.own_modules)


class _CodeMarker:
    """Runs a lesson's rules on one pupil's code, and counts those that it keeps."""

    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        self._work = suite.submission
        self._lesson = suite.submission.lesson
        self._runner = suite.trials.runner

    def mark(self) -> CodeMark:
        work = self._work
        if is_untouched(work):
            return CodeMark(losses=(NO_CODE,))
        for path in work.own_modules:
            for slip in find_finished_game(path, parse(work.files[path])):
                return CodeMark(losses=(self._describe(slip),))
        rules = _group_by_rule(self._run_on(self._lesson.get_code()).get_tests(Status.PASSED))
        job = self._suite.trials.of_rules(self._lesson)
        first = self._runner.run(job)
        if first.is_clean and all(_get_share(cases, [first]) == 1 for cases in rules.values()):
            mark = CodeMark(len(rules), len(rules), runs=(first,))
        else:
            mark = self._try_each_rule(job, rules)
        return replace(mark, own_failure=self._find_own_failure() if mark.kept else None)

    def _try_each_rule(self, job: Job, rules: dict[TestId, list[TestId]]) -> CodeMark:
        """A rule that the code kept when it was handed out earns nothing, and can only cost."""
        missing, stubs = self._find_what_is_lacking()
        files = dict(job.files)
        for name, path in (missing | stubs).items():
            files[path] = files.get(path, b"") + STAND_IN.format(name).encode()
        job = replace(job, files=files)
        runs = self._run_every_case(job, rules)
        for failure in runs[0].load_failures:
            loss = self._describe(CannotLoad(failure, is_lessons_test=True))
            if failure.error is Error.SYNTAX:
                loss = loss._replace(reason=f"{loss.reason} {ABOUT_VERSIONS}")
            return CodeMark(losses=(loss,), runs=tuple(runs), is_loaded=False)
        if runs[0].halt and not runs[0].halt.test.name and not runs[0].statuses:
            loss = self._describe(Halted(runs[0].halt, is_lessons_test=True))
            loss = loss._replace(reason=f"No rule could be tried. {loss.reason}")
            return CodeMark(losses=(loss,), runs=tuple(runs), is_loaded=False)
        start = self._lesson.get_code(0)
        given = [self._run_on(start)] if not self._lesson.starts_with_nothing else []
        shares = {rule: _get_share(cases, runs) for rule, cases in rules.items()}
        shares = {
            rule: share
            for rule, share in shares.items()
            if share < 1 or _get_share(rules[rule], given) < 1
        }
        lost = {rule: 1 - share for rule, share in shares.items() if share < 1}
        breaches = list_breaches(lost, runs, job, self._suite)
        origins = self._work.origins
        losses = [
            Loss(f"The lesson needs {name}, and {origins.get(path, path)} does not define it.")
            for name, path in missing.items()
        ]
        losses += [
            Loss(f"Your {name} never looks at its arguments, so no rule that uses it counts.")
            for name in stubs
        ]
        return CodeMark(
            sum(shares.values()),
            len(shares),
            (*losses, *(breach.loss for breach in breaches)),
            runs=tuple(runs),
            breaches=tuple(breaches),
            missing=tuple(missing),
            stubs=tuple(stubs),
        )

    def _run_every_case(self, job: Job, rules: dict[TestId, list[TestId]]) -> list[Run]:
        first = self._runner.run(job.vary(stops_at_failure=False))
        without_it = leave_out_halted_test(job.variant, first)
        if without_it is None:
            return [first]
        heard = {*first.statuses, *without_it.leave_out}
        unheard = [case for cases in rules.values() for case in cases if case not in heard]
        variants = [Variant(only=(case,), test_seconds=SECONDS_AFTER_A_HALT) for case in unheard]
        job = job.vary(leave_out=without_it.leave_out, test_seconds=SECONDS_AFTER_A_HALT)
        return [first, *run_variants(job, first, variants, self._runner)]

    def _run_on(self, code: Files) -> Run:
        """It is the same for every pupil, and the runner remembers it."""
        lesson = self._lesson
        ours = Submission(get_template() | lesson.read("start") | code, lesson, [lesson])
        job = Trials(ours, self._runner).of_rules(lesson)
        return self._runner.run(job.vary(stops_at_failure=False))

    def _find_what_is_lacking(self) -> tuple[dict[str, str], dict[str, str]]:
        """Return the names that are missing, and the stubs, each with its module.

        A function that is missing must not cost the others, and a stub may be right by chance.
        """
        missing = {}
        stubs = {}
        for path in self._lesson.modules:
            source = self._work.files.get(path, b"")
            ours, theirs = parse(self._lesson.get_code()[path]), parse(source)
            is_readable = theirs.body or not re.search(rb"(?m)^\s*[^#\s]", source)
            for name in sorted(self._lesson.public_names) if is_readable else ():
                if find_definition(ours, [name]) and not may_define(theirs, name):
                    missing[name] = path
                elif _is_a_stub(theirs, name) and not _is_a_stub(ours, name):
                    stubs[name] = path
        return missing, stubs

    def _find_own_failure(self) -> Loss | None:
        suite = self._suite
        right = suite.classify().right
        for run in suite.trials.run_to_the_end(suite.trials.on_own_code()) if right else ():
            for test in (test for test in run.failures if test in right):
                if isinstance(Checker(suite).blame(run.failures[test]), FailsOwnTest):
                    details = evidence.show_failure(run.failures[test], self._work.files)
                    reason = f"Your own {test.function} is right, and fails on your code."
                    return Loss(reason, details)
            if run.halt and run.halt.test in right:
                reason = f"Your own {run.halt.test.function} is right, and hangs on your code."
                return Loss(reason, self._describe(Halted(run.halt)).details)
        return None

    def _describe(self, finding: Finding) -> Loss:
        verdict = explain_finding(finding, self._work)
        return Loss(verdict.message, verdict.details)


def _group_by_rule(cases: list[TestId]) -> dict[TestId, list[TestId]]:
    rules = defaultdict(list)
    for case in cases:
        rules[get_rule(case)].append(case)
    return rules


def _get_share(cases: list[TestId], runs: list[Run]) -> float:
    return sum(any(run.has_passed(case) for run in runs) for case in cases) / len(cases)


def _is_a_stub(tree: ast.Module, name: str) -> bool:
    """A class is one if all its methods are, apart from __init__."""
    found = find_definition(tree, [name])
    body = found.body if isinstance(found, ast.ClassDef) and not found.bases else [found]
    functions = [
        node for node in body if isinstance(node, ast.FunctionDef) and node.name != "__init__"
    ]
    return bool(functions) and all(map(_ignores_its_arguments, functions))


def _ignores_its_arguments(function: ast.FunctionDef) -> bool:
    parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    is_used = get_used_names(function) & {*parameters, "locals", "vars"}
    return bool(parameters) and not is_used and not function.decorator_list
