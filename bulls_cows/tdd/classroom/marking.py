"""Mark one lesson of one pupil, from that lesson's files alone."""

from dataclasses import dataclass, field, replace

from bulls_cows.tdd.classroom.code_doubts import find_line, list_code_doubts
from bulls_cows.tdd.classroom.code_mark import FILLED_IN, NO_CODE, CodeMark, is_untouched, mark_code
from bulls_cows.tdd.classroom.differences import Comparer, Difference
from bulls_cows.tdd.classroom.doubt import Doubt, weigh_doubts
from bulls_cows.tdd.classroom.obstacles import find_obstacle
from bulls_cows.tdd.classroom.suite_mark import SuiteMark, mark_suite
from bulls_cows.tdd.learn.course.catalogue import is_built_in
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.explaining.explain import explain
from bulls_cows.tdd.learn.judging.blame import blame_helpers
from bulls_cows.tdd.learn.judging.checker import Checker
from bulls_cows.tdd.learn.judging.findings import Hunted
from bulls_cows.tdd.learn.judging.hunt import hunt
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.running.outcome import Run
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.verdicts.verdict import Verdict

USUAL_WEIGHT = 50.0
MOST_STRAYS = 5  # That halt a run, and so are found one at a time.
NOT_BEGUN = CodeMark(losses=(NO_CODE,))
NOT_CHECKED = Verdict(False, "Not checked.")


@dataclass(frozen=True)
class LessonResult:
    """One pupil's mark for one lesson, with all that it was made from."""

    lesson: Lesson
    verdict: Verdict
    is_green: bool = False
    code: CodeMark = NOT_BEGUN
    tests: SuiteMark = field(default_factory=SuiteMark)
    for_code: float = USUAL_WEIGHT  # Of the 100 points. The rest are for the tests.
    differences: list[Difference] = field(default_factory=list)
    strays: tuple[str, ...] = ()  # Test files that could not be loaded.
    code_doubts: tuple[Doubt, ...] = ()
    origins: dict[str, str] = field(default_factory=dict)
    denials: tuple[str, ...] = ()
    obstacle: str = ""  # Why the lesson could not be checked.

    @property
    def for_tests(self) -> float:
        return 100 - self.for_code

    @property
    def passes_the_tests(self) -> bool:
        return self.code.kept == self.code.rules > 0

    @property
    def mark(self) -> float | None:
        if self.obstacle:
            return None
        return self.for_code * self.code.share + self.for_tests * self.tests.share

    @property
    def doubt(self) -> str:
        """Why the mark is in doubt, and where to look. It is empty for a sure mark."""
        doubts = weigh_doubts(
            (self.for_code, self.code_doubts), (self.for_tests, self.tests.doubts)
        )
        return " ".join(
            f"{reason} See {self.origins.get(line.file, line.file)}:{line.number}."
            for reason, line, _ in doubts
            if not self.obstacle
        )


class Marker:
    """Marks one lesson, for each pupil of a class in turn."""

    def __init__(self, lesson: Lesson, runner: Runner, for_code: float = USUAL_WEIGHT) -> None:
        self.lesson = lesson
        self._runner = runner
        self._for_code = for_code
        # The rules of a built-in lesson try thousands of inputs already.
        self._comparer = None if is_built_in(lesson) else Comparer(lesson, runner)

    def mark(self, work: Submission, *, is_filled_in: bool = False) -> LessonResult:
        result = LessonResult(self.lesson, Verdict(False, "Not begun."), for_code=self._for_code)
        if is_filled_in:
            result = replace(result, code=CodeMark(losses=(FILLED_IN,)))
        if not work.is_begun and (is_filled_in or is_untouched(work)):
            return result
        suite, runs = self._leave_out_files_that_cannot_run(work)
        finished = blame_helpers(suite, lambda tried: Checker(tried).check_finished_code())
        chase = hunt(suite)
        code = result.code if is_filled_in else mark_code(suite)
        runs += [suite.run_on_own_code(), *code.runs]
        result = replace(
            result,
            verdict=explain(chase.check_result if finished.passed else finished, suite.submission),
            is_green=finished.passed,
            code=code,
            tests=mark_suite(suite, chase.result if suite.classify().right else Hunted([])),
            strays=tuple(suite.submission.unloadable),
            code_doubts=() if is_filled_in else tuple(list_code_doubts(code, suite.submission)),
            origins=dict(work.origins),
            denials=tuple(dict.fromkeys(denial for run in runs for denial in run.denials)),
        )
        if code.share < 1 or result.tests.share < 1:
            result = replace(result, obstacle=find_obstacle(runs, suite.submission))
        return self._compare(result, suite.trials) if code.kept and not result.obstacle else result

    def _compare(self, result: LessonResult, trials: Trials) -> LessonResult:
        if self._comparer is None:
            return result
        found = self._comparer.compare(trials, passes_all=result.passes_the_tests)
        if found.obstacle:
            result = replace(result, verdict=NOT_CHECKED, is_green=False, obstacle=found.obstacle)
        doubts = [
            Doubt(
                f"{name} passes the tests, but differs from the solution on most other calls.",
                find_line(trials.submission, f"{name}("),
                result.code.share,
            )
            for name in found.mostly_different
        ]
        return replace(result, differences=found.calls, code_doubts=(*result.code_doubts, *doubts))

    def _leave_out_files_that_cannot_run(self, work: Submission) -> tuple[Suite, list[Run]]:
        """Such a file may hold only notes. The lesson's own test files always stay."""
        runs = []
        for _ in range(MOST_STRAYS):
            suite = Suite(Trials(work, self._runner))
            Checker(suite).start(suite.trials.of_rules(self.lesson))
            run = suite.trials.run(suite.trials.on_correct_versions()[0])
            runs.append(run)
            stuck = {failure.test.file for failure in run.load_failures}
            if run.halt and not run.halt.test.name:
                stuck.add(run.halt.test.file)
            stuck = stuck.intersection(work.test_files) - set(self.lesson.test_files)
            if not stuck or stuck == set(work.test_files):
                break
            unloadable = [*work.unloadable, *sorted(stuck)]
            work = replace(work, left_out=[*work.left_out, *stuck], unloadable=unloadable)
        return suite, runs
