"""Give each three-file lesson its bugs: planted ones that the teacher's own tests catch."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bulls_cows.tdd.learn.authoring.bug_choice import (
    MOST_KINDS,
    MOST_OF_STATE,
    Catches,
    Choice,
    choose_hardest,
    choose_mutants,
    get_asserts,
)
from bulls_cows.tdd.learn.authoring.bug_words import (
    find_known_names,
    name_mutant,
    word_bug,
    write_steps,
)
from bulls_cows.tdd.learn.authoring.input_kinds import ALWAYS, list_input_kinds
from bulls_cows.tdd.learn.authoring.state_bugs import list_late_refusals, list_shared_state
from bulls_cows.tdd.learn.course.bugs import Bug, read_bug_file
from bulls_cows.tdd.learn.course.catalogue import LessonError
from bulls_cows.tdd.learn.course.faults import NOT_A_BUG, LessonFault
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.learn.workspace.handout import get_template
from bulls_cows.tdd.mutation.baseline import Baseline
from bulls_cows.tdd.mutation.hunt import MutantResult, find_edit, hunt
from bulls_cows.tdd.mutation.planter import Mutant, plant
from bulls_cows.tdd.running.job import Edit, Variant
from bulls_cows.tdd.running.outcome import Error, Status
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.search.finder import Witness, find_witnesses, record_baseline
from bulls_cows.tdd.verdicts import evidence, failures

NO_TEST = "pytest found no test to run. A test's name, and its file's, must start with test_."
MORE_BUGS = "Test more of the code, or add bugs of your own in bugs/."
MOST_CANDIDATES = 300
FEW_TESTS = 2


class _UnwordedBug(NamedTuple):
    name: str
    edit: Edit
    catches: Catches  # The failures of the teacher's tests on it.
    witness: Witness | None = None
    words: str = ""  # For a pupil's page, if its name would say only what was changed.


def run_on_solution(lesson: Lesson, runner: Runner) -> Baseline:
    """Run the teacher's tests on the teacher's code. Every test runs, even after a failure."""
    code = lesson.get_code()
    submission = Submission(get_template() | lesson.read("start") | code, lesson, [lesson])
    job = Trials(submission, runner).of_lessons_tests(None).vary(stops_at_failure=False)
    return record_baseline(job, list_code(lesson), runner)


def list_code(lesson: Lesson) -> list[str]:
    return [path for path in lesson.get_code() if path.endswith(".py")]


def list_mutants(lesson: Lesson) -> list[Mutant]:
    code = lesson.get_code()
    mutants = [mutant for path in list_code(lesson) for mutant in plant(path, code[path])]
    return mutants[:: 1 + len(mutants) // MOST_CANDIDATES]


def find_bugs(lesson: Lesson, runner: Runner) -> list[Bug]:
    baseline = run_on_solution(lesson, runner)
    _require_passing_tests(lesson, baseline)
    bugs: list[Bug] = []
    for bug in (
        *_choose_mutants(lesson, baseline),
        *_choose_input_kinds(lesson, baseline),
        *_choose_state_bugs(lesson, baseline),
        *_read_the_teachers_own(lesson, baseline),
    ):
        bugs.append(bug if isinstance(bug, Bug) else _put_into_words(bug, lesson, bugs))
    if not bugs:
        raise _refuse(lesson, f"these tests catch no planted bug. {MORE_BUGS}")
    return bugs


def _choose_mutants(lesson: Lesson, baseline: Baseline) -> Iterator[_UnwordedBug]:
    reached = [mutant for mutant in list_mutants(lesson) if not baseline.is_never_run(mutant)]
    caught = _find_catches(baseline, {mutant: baseline.get_variant(mutant) for mutant in reached})
    chosen = choose_mutants(caught)
    witnesses = find_witnesses(baseline, list_code(lesson), chosen)
    for mutant, witness in zip(chosen, witnesses, strict=True):
        name = name_mutant(lesson, mutant)
        words = "a fault" + name.removeprefix(str(mutant.kind))
        yield _UnwordedBug(name, mutant.edit, caught[mutant], witness, words)


def _choose_input_kinds(lesson: Lesson, baseline: Baseline) -> Iterator[_UnwordedBug]:
    """A kind that all of a function's tests happen to use, such as a name's capital, is no rule.

    Its bug is caught just where a fault on every input is. In only a few tests, that may be chance.
    """
    code = lesson.get_code()
    names = find_known_names(lesson) | {"__init__"}
    kinds = [kind for path in lesson.modules for kind in list_input_kinds(path, code[path], names)]
    caught = _find_catches(baseline, {kind: Variant(kind.edit) for kind in kinds[:MOST_CANDIDATES]})
    always = [get_asserts(caught[kind]) for kind in caught if kind.name == ALWAYS]
    ordinary = [asserts for asserts in always if len(asserts) > FEW_TESTS]
    special = {
        kind: catches
        for kind, catches in caught.items()
        if kind.name != ALWAYS and get_asserts(catches) not in ordinary
    }
    for kind in choose_hardest(special, MOST_KINDS):
        yield _UnwordedBug(kind.name, kind.edit, caught[kind])


def _choose_state_bugs(lesson: Lesson, baseline: Baseline) -> Iterator[_UnwordedBug]:
    """An assert must see the wrong state. A bug that merely crashes is not about that."""
    code = lesson.get_code()
    names = find_known_names(lesson)
    for list_bugs in (list_late_refusals, list_shared_state):
        bugs = [bug for path in lesson.modules for bug in list_bugs(path, code[path], names)]
        caught = _find_catches(baseline, {bug: Variant(bug.edit) for bug in bugs})
        seen = {
            bug: by_asserts
            for bug, catches in caught.items()
            if (by_asserts := tuple(catch for catch in catches if catch.error is Error.ASSERTION))
        }
        for bug in choose_hardest(seen, MOST_OF_STATE):
            yield _UnwordedBug(bug.name, bug.edit, seen[bug])


def _read_the_teachers_own(lesson: Lesson, baseline: Baseline) -> Iterator[Bug | _UnwordedBug]:
    """They count even if the teacher's tests miss them, which `verify` points out."""
    code = lesson.get_code()
    for path in lesson.bug_files:
        bug = read_bug_file(path, code)
        edit = find_edit(code, bug.code) if bug else None
        if bug is None or edit is None:
            raise LessonError([LessonFault(path, NOT_A_BUG)])
        [result] = _run_every_test(baseline, [Variant(edit)])
        if result.catch and not result.catch.test.name:
            raise LessonError(
                [LessonFault(path, f"this bug cannot be imported. {result.catch.text}")]
            )
        if len(bug.hints) == 3:
            yield bug
        else:  # The name of its file may be a pupil's.
            yield _UnwordedBug("a fault that the teacher has added", edit, result.catches)


def _put_into_words(bug: _UnwordedBug, lesson: Lesson, earlier: list[Bug]) -> Bug:
    code = lesson.get_code()
    code[bug.edit.file] = bug.edit.apply(code[bug.edit.file])
    failure = bug.catches[0] if bug.catches else None
    taken = [other.name for other in earlier]
    example = bug.witness.example if bug.witness else None
    call = write_steps(bug.witness, lesson) if bug.witness else ""
    worded = word_bug(lesson, bug.name, code, failure, example, taken)
    return replace(worded, call=call) if call else replace(worded, words=bug.words or bug.name)


def _find_catches(baseline: Baseline, variants: dict[Choice, Variant]) -> dict[Choice, Catches]:
    """A bug is no good if it stops the import, or if any test has to be stopped on it."""
    results = _run_every_test(baseline, list(variants.values()))
    return {
        bug: result.catches
        for bug, result in zip(variants, results, strict=True)
        if result.catch and result.catch.test.name and not result.halt
    }


def _run_every_test(baseline: Baseline, variants: list[Variant]) -> list[MutantResult]:
    whole = [replace(variant, stops_at_failure=False) for variant in variants]
    return hunt(baseline.job, baseline.clean_run, whole, baseline.runner)


def _require_passing_tests(lesson: Lesson, baseline: Baseline) -> None:
    run = baseline.clean_run
    files = baseline.job.files
    for failure in run.failures.values():
        rule = "a test here fails on the solution, so one of the two is wrong."
        if not failure.test.name:
            rule = "pytest cannot load these tests."
        raise _refuse(lesson, rule, evidence.show_failure(failure, files))
    if run.halt:
        verdict = failures.explain_halt(run.halt, files)
        raise _refuse(lesson, f"these tests do not finish. {verdict.message}", verdict.details)
    if not run.get_tests(Status.PASSED):
        raise _refuse(lesson, NO_TEST)


def _refuse(lesson: Lesson, rule: str, details: str = "") -> LessonError:
    text = "\n    ".join([rule, *details.splitlines()])
    return LessonError([LessonFault(lesson.folder / "tests", text)])
