"""Make a pupil's row of the report, from the marks that their files earn."""

import hashlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bulls_cows.tdd.classroom.code_mark import FILLED_IN
from bulls_cows.tdd.classroom.collect import HandIn, open_parcel
from bulls_cows.tdd.classroom.layout import arrange
from bulls_cows.tdd.classroom.marking import NOT_CHECKED, LessonResult, Marker
from bulls_cows.tdd.classroom.split import Parcel
from bulls_cows.tdd.classroom.twins import Fingerprints, get_fingerprint, note_twins
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.course.position import Position
from bulls_cows.tdd.learn.explaining.explain import explain
from bulls_cows.tdd.learn.judging.judge import judge
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.learn.workspace.filled import is_filled_in
from bulls_cows.tdd.learn.workspace.folder import Workspace, get_default_settings
from bulls_cows.tdd.learn.workspace.log import Entry, Help, count_help, get_habit, read_log
from bulls_cows.tdd.learn.workspace.progress import FILE, Progress, read_progress
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.runner import Runner, wait_for
from bulls_cows.tdd.running.snapshot import SETTINGS_FILES, is_wanted, write_files
from bulls_cows.tdd.running.source import PYTHON_VERSION
from bulls_cows.tdd.verdicts.quoting import name_a_few

NO_WORKSPACE = "not a workspace"
NOTHING_FOUND = "no file in it has the code or the tests of a lesson that was set"


class Row(NamedTuple):
    """docs/reference.md says what each column means. None is for what cannot be known."""

    workspace: str
    at: str
    green: int = 0
    caught: int = 0
    done: int = 0
    step: int | None = None
    stage: str = ""
    verdict: str = ""
    reds: int | None = None
    steps: int | None = None
    hints: int | None = None
    solutions: int | None = None
    problem: str = ""
    name: str = ""
    mark: float | None = None
    notes: str = ""
    doubt: str = ""


@dataclass(frozen=True)
class ReportEntry:
    row: Row
    results: list[LessonResult] = field(default_factory=list)
    hunts: list[LessonResult] = field(default_factory=list)  # Those that have reached the hunt.
    fingerprints: Fingerprints = field(default_factory=dict)
    left_out: tuple[str, ...] = ()  # Files with tests that were not run.
    digests: dict[str, str] = field(default_factory=dict)  # Of each lesson, and of the files.


@dataclass(frozen=True)
class Marking:
    """What is the same for every pupil."""

    course: list[Lesson]
    markers: list[Marker]  # One for each lesson that was set.
    runner: Runner

    @property
    def lessons(self) -> list[Lesson]:
        return [marker.lesson for marker in self.markers]


class _TutorsRecords(NamedTuple):
    """What the tutor kept in a pupil's workspace, if the pupil used it."""

    root: Path
    log: list[Entry]
    progress: Progress | None
    other_lessons: list[Lesson]  # These are not marked. They only tell whose a file is.


def mark_all(parcels: list[Parcel], marking: Marking) -> Iterator[ReportEntry]:
    """Several are under way at once, so that a core never waits for one pupil's slow run."""

    def open_and_mark(parcel: Parcel) -> ReportEntry:
        return mark_hand_in(open_parcel(parcel), marking)

    threads = ThreadPoolExecutor(marking.runner.cores)
    try:
        yield from map(wait_for, [threads.submit(open_and_mark, parcel) for parcel in parcels])
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def compare_pupils(entries: list[ReportEntry]) -> list[ReportEntry]:
    names = [entry.row.name for entry in entries]
    twins = note_twins(names, [entry.fingerprints for entry in entries])
    return [
        replace(entry, row=entry.row._replace(notes=_join(entry.row.notes, *notes)))
        for entry, notes in zip(entries, twins, strict=True)
    ]


def mark_hand_in(hand_in: HandIn, marking: Marking) -> ReportEntry:
    row = Row(hand_in.workspace, "unknown", problem=hand_in.problem, name=hand_in.name)
    row = row._replace(notes=_join(*hand_in.notes))
    if hand_in.files is None:
        return ReportEntry(row._replace(at=NO_WORKSPACE))
    try:
        with ExitStack() as stack:
            try:
                examiner = _lay_out(hand_in.files, marking, stack)
            except OSError:  # Another pupil's test may be filling the disk.
                with marking.runner.take_seats(marking.runner.cores):
                    examiner = _lay_out(hand_in.files, marking, stack)
            return examiner.examine(row, hand_in.is_whole)
    except Exception as error:  # One pupil's files never stop the report.
        reason = str(error) if isinstance(error, TutorError | OSError) else repr(error)
        return ReportEntry(row._replace(at="unreadable", problem=_join(row.problem, reason)))


def _lay_out(files: Files, marking: Marking, stack: ExitStack) -> "_Examiner":
    root = stack.enter_context(TemporaryDirectory(prefix="bulls-cows-", ignore_cleanup_errors=True))
    # Only the tutor's own files go into this workspace. No run of the tests is to see them.
    workspace = Workspace(Path(root))
    work = {path: files[path] for path in files if all(map(is_wanted, path.split("/")))}
    write_files(workspace.root, {path: files[path] for path in files.keys() - work.keys()})
    return _Examiner(work, _read_tutors_records(workspace, marking.course), marking)


def _read_tutors_records(workspace: Workspace, course: list[Lesson]) -> _TutorsRecords:
    others = []
    with suppress(TutorError):
        names = {lesson.name for lesson in course}
        others = [lesson for lesson in workspace.load_course() if lesson.name not in names]
    progress = None
    with suppress(TutorError, OSError):
        progress = read_progress(workspace.root, course)
    return _TutorsRecords(workspace.root, read_log(workspace.root), progress, others)


def round_mark(mark: float | None) -> float | None:
    """To one decimal, and without it if that is 0."""
    if mark is None:
        return None
    rounded = round(mark, 1)
    return int(rounded) if rounded == int(rounded) else rounded


class _Examiner:
    """Marks every lesson in one pupil's files, and makes the pupil's row of the report."""

    def __init__(self, files: Files, records: _TutorsRecords, marking: Marking) -> None:
        self._digest = _get_digest(files)
        self._files = files if files.keys() & SETTINGS_FILES else files | get_default_settings()
        self._root, self._log, self._progress, self._others = records
        self._marking = marking
        self._works: dict[Lesson, Submission] = {}  # Those in which the module can be told.

    def examine(self, row: Row, is_whole: bool) -> ReportEntry:
        results = [self._mark(marker) for marker in self._marking.markers]
        if not is_whole:
            results = [replace(result, obstacle=row.problem) for result in results]
        elif not self._has_any_lessons_work():
            results = [
                replace(result, obstacle=result.obstacle or NOTHING_FOUND) for result in results
            ]
        marks = [result.mark for result in results if result.mark is not None]
        row = row._replace(
            green=sum(result.is_green for result in results),
            caught=sum(result.tests.caught for result in results),
            done=sum(result.verdict.passed for result in results),
            mark=round_mark(mean(marks)) if len(marks) == len(results) else None,
            problem=_join(row.problem, *self._find_problems(results)),
            notes=_join(row.notes, *self._take_notes(results)),
        )
        if row.mark is not None:
            row = row._replace(doubt=" ".join(_list_doubts(results)))
        if self._progress:
            row = self._add_progress(row, self._progress, results)
        digests = {
            f"lesson {lesson.name}": _digest_lesson(lesson) for lesson in self._marking.lessons
        }
        return ReportEntry(
            row,
            results,
            list(filter(self._has_hunted, results)),
            {lesson.name: get_fingerprint(work) for lesson, work in self._works.items()},
            self._list_left_out(results),
            digests | {"your files": self._digest},
        )

    def _mark(self, marker: Marker) -> LessonResult:
        lesson = marker.lesson
        is_filled = is_filled_in(lesson, self._files, self._progress, self._marking.course)
        try:
            self._works[lesson] = arrange(self._files, lesson, self._marking.course + self._others)
            return marker.mark(self._works[lesson], is_filled_in=is_filled)
        except TutorError as error:
            return LessonResult(lesson, NOT_CHECKED, obstacle=str(error))

    def _has_any_lessons_work(self) -> bool:
        """If not, the wrong files may have been handed in, which is for the teacher to judge."""
        works = self._works.values()
        return bool(self._progress) or any(work.own_modules or work.test_files for work in works)

    def _has_hunted(self, result: LessonResult) -> bool:
        is_there = self._progress and self._progress.get_position(result.lesson).is_past_the_steps
        is_far_enough = is_there or result.code.share == 1 or not self._progress
        return bool(result.tests.catches and not result.obstacle and is_far_enough)

    def _list_left_out(self, results: list[LessonResult]) -> tuple[str, ...]:
        """A file that one lesson has no use for may be another's."""
        works = self._works.values()
        paths = [
            path
            for work in works
            for path in (*work.other_test_files, *work.strays)
            if path in work.strays or all(path in other.left_out for other in works)
        ]
        return tuple(dict.fromkeys(paths + [path for result in results for path in result.strays]))

    def _find_problems(self, results: list[LessonResult]) -> Iterator[str]:
        yield from (result.obstacle.removesuffix(".") for result in results)
        checked = [result for result in results if not result.obstacle]
        for result in (result for result in checked if result.code.cannot_be_imported):
            yield (
                f"the code of {result.lesson.name} cannot be imported by Python {PYTHON_VERSION}, "
                "and earned nothing"
            )
        if self._others and self._marking.lessons == self._marking.course:
            names = ", ".join(lesson.name for lesson in self._others)
            yield f"not checked without --lessons: {names}"
        if self._progress is None and (self._root / FILE).exists():
            yield f"{FILE} is damaged or too new, so the place is unknown"

    def _take_notes(self, results: list[LessonResult]) -> Iterator[str]:
        if filled := [result.lesson.name for result in results if FILLED_IN in result.code.losses]:
            yield f"the tutor filled in the code of {', '.join(filled)}"
        seen = {entry.lesson for entry in self._log if entry.event is Help.SOLUTION}
        if viewed := [result.lesson.name for result in results if result.lesson.name in seen]:
            yield f"a solution was viewed in {', '.join(viewed)}"
        if left_out := self._list_left_out(results):
            yield f"left out as stray: {name_a_few(list(left_out), 5)}"
        for result in results:
            if result.denials:
                yield f"confinement stopped this: {name_a_few(list(result.denials), 3)}"
            if own_only := list(dict.fromkeys(result.tests.own_only)):
                yield f"passing only on the pupil's own code: {name_a_few(own_only, 3)}"
            if result.differences and result.passes_the_tests:
                yield f"differs from your solution on {result.differences[0].call}"

    def _add_progress(self, row: Row, progress: Progress, results: list[LessonResult]) -> Row:
        position = progress.positions.get(progress.lesson, Position())
        row = row._replace(at=progress.lesson, step=position.step, stage=position.stage)
        for result in results:
            if result.lesson.name == progress.lesson:
                verdict = result.verdict
                if not position.is_past_the_steps and not result.obstacle:
                    course = self._marking.course + self._others
                    submission = Submission(self._files, result.lesson, course, (), position.step)
                    suite = Suite(Trials(submission, self._marking.runner))
                    with suppress(TutorError):  # No mark depends on it.
                        verdict = explain(judge(suite, position), submission)
                row = row._replace(verdict=verdict.message.partition("\n")[0])
        if not self._log:
            return row
        habit = get_habit(self._log, progress, self._marking.course)
        return row._replace(
            reds=habit.reds,
            steps=habit.steps,
            hints=count_help(self._log, Help.HINT),
            solutions=count_help(self._log, Help.SOLUTION),
        )


def _list_doubts(results: list[LessonResult]) -> Iterator[str]:
    for result in (result for result in results if result.doubt):
        yield f"In {result.lesson.name}: {result.doubt}" if len(results) > 1 else result.doubt


def _digest_lesson(lesson: Lesson) -> str:
    bugs = {f"{bug.name}/{path}": bug.code[path] for bug in lesson.bugs for path in bug.code}
    return _get_digest(lesson.get_code() | lesson.get_rules() | bugs)


def _get_digest(files: Files) -> str:
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]


def _join(*facts: str) -> str:
    return "; ".join(dict.fromkeys(filter(None, facts)))
