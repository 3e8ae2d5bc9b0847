"""Wire `learn report`: mark a class, and then write all that was asked for."""

import json
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from bulls_cows.classroom import export, feedback, summary
from bulls_cows.classroom.recheck import (
    NO_WORKSPACE,
    Marking,
    ReportEntry,
    compare_pupils,
    recheck_all,
)
from bulls_cows.classroom.split import expand, split_class
from bulls_cows.cli.parser import FailureError, UsageError
from bulls_cows.cli.screens import open_screen
from bulls_cows.cli.tutoring import open_runner
from bulls_cows.learn.authoring.plant import plant_bugs
from bulls_cows.learn.course.catalogue import choose_lessons, load_course
from bulls_cows.learn.course.lesson import Lesson
from bulls_cows.running.errors import TutorError
from bulls_cows.running.job import Job
from bulls_cows.terminal.choice import wants_colour
from bulls_cows.terminal.csv_output import print_csv, save_csv
from bulls_cows.terminal.output import warn
from bulls_cows.terminal.progress import with_progress_bar
from bulls_cows.terminal.whole_files import require_writable, write_whole
from bulls_cows.terminal.wrapping import PAGE, wrap

# How the files that we write begin. Among the hand-ins, no other file is ever replaced.
OUR_BEGINNINGS = ("\ufeffworkspace", "workspace", '{"score"', feedback.HEADING)


def report(args: Namespace) -> int:
    course = load_course(args.lessons)
    try:
        lessons = choose_lessons(course, args.only)
    except TutorError as error:
        raise UsageError(str(error)) from None
    given = [Path(name) for operand in args.operands for name in expand(operand)]
    _check_destinations(args, given)
    with open_runner(args, private=(*given, *(lesson.folder for lesson in course))) as runner:
        runner.run(Job({}))  # Where nothing can be confined, this is what stops the report.
        plant_bugs(lessons, runner)
        entries = _mark(args, Marking(course, lessons, runner))
    has_a_mark = any(entry.row.mark is not None for entry in entries)
    has_a_workspace = any(entry.row.at != NO_WORKSPACE for entry in entries)
    if args.gradescope or has_a_mark or not (args.output or args.feedback):
        _put_out(args, lessons, entries)
    else:
        _show(args, lessons, entries)
        if has_a_workspace:
            raise FailureError("Nobody could be marked, so no file was written.")
    if not has_a_workspace:
        raise FailureError("No workspace was found. A workspace has a folder mygame in it.")
    if args.pass_mark is not None:
        _require_passes(args.pass_mark, entries)
    return int(args.gradescope and not has_a_mark)


def _check_destinations(args: Namespace, given: list[Path]) -> None:
    """Fail now, and not after minutes of marking."""
    if args.output or args.feedback:
        for path in given:
            if not path.exists():
                raise FailureError(f"No workspace was found at {path}, so no file was written.")
    if args.output:
        require_writable(args.output)
        _spare_hand_ins(args.output, given)
    if args.feedback and not args.feedback.is_dir():
        if args.feedback.exists():
            raise FailureError(f"--feedback needs a folder, and {args.feedback} is a file.")
        require_writable(args.feedback)
    if args.feedback and args.feedback.is_dir():
        for path in given:
            if path.resolve().is_relative_to(args.feedback.resolve()):
                raise FailureError(f"{args.feedback} holds the hand-ins. Name a new folder.")


def _spare_hand_ins(target: Path, given: list[Path]) -> None:
    is_given = any(target.resolve().is_relative_to(path.resolve()) for path in given)
    if is_given and target.is_file():
        with target.open(encoding="utf-8", errors="replace") as file:
            beginning = file.read(100)
        if beginning and not beginning.startswith(OUR_BEGINNINGS):
            raise FailureError(f"{target} is not a file that I wrote, so I will not replace it.")


def _mark(args: Namespace, marking: Marking) -> list[ReportEntry]:
    ours = [path for path in (args.output, args.feedback) if path]
    if args.feedback and not _holds_only_feedback(args.feedback):
        ours.remove(args.feedback)
    with TemporaryDirectory(prefix="bulls-cows-", ignore_cleanup_errors=True) as scratch:
        parcels = split_class(args.operands, Path(scratch), ours)
        if args.gradescope and len(parcels) != 1:
            raise UsageError(f"--gradescope is for one hand-in, and there are {len(parcels)}")
        checking = recheck_all(parcels, marking)
        label = f"Marking {len(parcels)}"
        entries = with_progress_bar(checking, len(parcels), label, wants_colour(args.color))
        return compare_pupils(list(entries))


def _holds_only_feedback(folder: Path) -> bool:
    """Otherwise it may be a pupil's, who must not vanish."""
    return all(path.suffix == ".md" for path in folder.glob("[!.]*"))


def _put_out(args: Namespace, lessons: list[Lesson], entries: list[ReportEntry]) -> None:
    if args.feedback:
        _write_feedback(args, entries)
    columns = export.get_columns(lessons)
    cells = [export.get_cells(lessons, entry) for entry in entries]
    if args.gradescope:
        results = json.dumps(export.export_for_gradescope(entries[0]))
        if args.output:
            write_whole(args.output, results.encode())
        else:
            print(results)
    elif args.output:
        save_csv(args.output, columns, cells)
        if unmarked := sum(entry.row.mark is None for entry in entries):
            warn(f"{unmarked} of {len(entries)} got no mark. The column `problem` says why.")
    elif args.csv:
        print_csv(columns, cells)
    elif args.json:
        print(json.dumps(export.export_report(lessons, entries)))
    else:
        _show(args, lessons, entries)


def _write_feedback(args: Namespace, entries: list[ReportEntry]) -> None:
    names = feedback.name_files([entry.row.name for entry in entries])
    pages = {
        args.feedback / name: feedback.write_page(entry).encode("utf-8", "replace")
        for name, entry in zip(names, entries, strict=True)
    }
    for path in pages:
        _spare_hand_ins(path, [args.feedback])
    args.feedback.mkdir(exist_ok=True)
    for path, page in pages.items():
        write_whole(path, page)


def _show(args: Namespace, lessons: list[Lesson], entries: list[ReportEntry]) -> None:
    screen = open_screen(args.color)
    for grid in summary.draw_grids(lessons, entries):
        screen.show(grid)
        screen.say("")
    paragraphs = summary.explain_grids(lessons, entries)
    for paragraph in paragraphs:
        screen.say(wrap(paragraph, PAGE, indent="    "))
    bugs = summary.list_missed_bugs(lessons, entries)
    if bugs.rows:
        if paragraphs:
            screen.say("")
        screen.show(bugs)


def _require_passes(pass_mark: float, entries: list[ReportEntry]) -> None:
    marks = [entry.row.mark for entry in entries]
    if failing := sum(mark is None or mark < pass_mark for mark in marks):
        raise FailureError(f"{failing} of {len(marks)} marks are missing or below {pass_mark:g}.")
