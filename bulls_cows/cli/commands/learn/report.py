"""Wire `learn report`: mark a class, and then write all that was asked for."""

import json
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

from bulls_cows.cli.commands.learn.destinations import (
    check_destinations,
    list_own_files,
    name_pages,
    require_hand_ins,
    write_feedback,
)
from bulls_cows.cli.parser import FailureError, UsageError
from bulls_cows.cli.screens import open_screen
from bulls_cows.cli.tutoring import open_runner
from bulls_cows.cli.version import VERSION
from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.tdd.classroom import export, feedback, summary
from bulls_cows.tdd.classroom.gradebook import Gradebook, HandInMark, read_gradebook
from bulls_cows.tdd.classroom.marking import Marker
from bulls_cows.tdd.classroom.names import Sender
from bulls_cows.tdd.classroom.rows import (
    NO_WORKSPACE,
    Marking,
    ReportEntry,
    compare_pupils,
    mark_all,
)
from bulls_cows.tdd.classroom.split import Parcel, expand, split_class
from bulls_cows.tdd.learn.authoring.course_bugs import plant_bugs
from bulls_cows.tdd.learn.course.catalogue import choose_lessons, is_built_in, load_course
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.trial_run import require_room_to_work
from bulls_cows.terminal.choice import wants_colour
from bulls_cows.terminal.csv_output import print_csv, save_csv
from bulls_cows.terminal.output import warn
from bulls_cows.terminal.own_files import write_whole
from bulls_cows.terminal.program import PROGRAM
from bulls_cows.terminal.progress import with_progress_bar
from bulls_cows.terminal.wrapping import PAGE, wrap

MARKER = f"{PROGRAM} {VERSION}"
HOSTS_ON_GRADESCOPE = 2  # Its container has 768 MB, however many cores the machine has.
ABOUT_DIFFERENCES = (
    "These pass all your tests, and lose no points here. If your brief covers a call, add its test "
    "to your lesson, name it after the rule, and run the report again."
)


def report(args: Namespace) -> int:
    unwritten = [path for path in (args.feedback, args.output) if path]
    try:
        return _report(args, unwritten)
    except KeyboardInterrupt:
        names = " or ".join(map(str, unwritten))
        words = f"I have not written {names}." if names else "The report is not finished."
        raise KeyboardInterrupt(words) from None


def _report(args: Namespace, unwritten: list[Path]) -> int:
    """Each file is struck from `unwritten` once it is whole."""
    course = load_course(args.lessons)
    lessons = _choose_what_was_set(args, course)
    given = [Path(name) for operand in args.operands for name in expand(operand)]
    require_hand_ins(args, given)
    check_destinations(args.output, args.feedback, [])
    names = [lesson.name for lesson in lessons]
    book = read_gradebook(args.gradebook, args.column, names) if args.gradebook else None
    with TemporaryDirectory(prefix="bulls-cows-", ignore_cleanup_errors=True) as scratch:
        parcels = _find_hand_ins(args, Path(scratch), book)
        page_names = name_pages(args.feedback, parcels, book) if args.feedback else []
        check_destinations(args.output, args.feedback, page_names)
        entries = _mark(args, course, lessons, parcels, given)
    senders = [parcel.sender for parcel in parcels]
    check_destinations(args.output, args.feedback, page_names)  # One may have been edited since.

    has_a_mark = any(entry.row.mark is not None for entry in entries)
    has_a_workspace = any(entry.row.at != NO_WORKSPACE for entry in entries)
    if args.gradescope or has_a_mark or not (args.output or args.feedback):
        if args.feedback:
            pages = [
                feedback.write_page(entry, MARKER).encode(errors="replace") for entry in entries
            ]
            write_feedback(args.feedback, dict(zip(page_names, pages, strict=True)))
            unwritten.remove(args.feedback)
        if book:
            _fill_in(args.output, book, entries, senders)
        else:
            _put_out(args, lessons, entries)
        unwritten.clear()
        _sum_up(args, lessons, entries)
    else:
        _show(args, lessons, entries)
        if has_a_workspace:
            raise FailureError("Nobody could be marked, so no file was written.")
    if not has_a_workspace:
        raise FailureError("No workspace was found. A hand-in must have some Python in it.")
    if args.pass_mark is not None:
        _require_passes(args.pass_mark, entries)
    return int(args.gradescope and not has_a_mark)


def _choose_what_was_set(args: Namespace, course: list[Lesson]) -> list[Lesson]:
    if args.lessons and args.only is None:
        return [lesson for lesson in course if not is_built_in(lesson)]
    try:
        return choose_lessons(course, args.only)
    except TutorError as error:
        raise UsageError(str(error)) from None


def _find_hand_ins(args: Namespace, scratch: Path, book: Gradebook | None) -> list[Parcel]:
    parcels = split_class(args.operands, scratch, list_own_files(args))
    if args.gradescope and len(parcels) != 1:
        raise UsageError(f"--gradescope is for one hand-in, and there are {len(parcels)}")
    if book and not any(book.find(parcel.sender) for parcel in parcels):
        raise FailureError(
            f"No hand-in has an id and a name that are in {args.gradebook}, "
            "so no file was written. "
            f"Give me {book.platform.value}'s own download, with the names that it came with."
        )
    return parcels


def _mark(
    args: Namespace,
    course: list[Lesson],
    lessons: list[Lesson],
    parcels: list[Parcel],
    given: list[Path],
) -> list[ReportEntry]:
    limits = {"most_hosts": HOSTS_ON_GRADESCOPE} if args.gradescope else {}
    private = (*given, *(lesson.folder for lesson in course))
    with open_runner(args, private=private, **limits) as runner:
        require_room_to_work(runner)
        plant_bugs(lessons, runner)
        markers = [Marker(lesson, runner, args.code_weight) for lesson in lessons]
        checking = mark_all(parcels, Marking(course, markers, runner))
        label = f"Marking {len(parcels)}"
        entries = with_progress_bar(checking, len(parcels), label, wants_colour(args.color))
        return compare_pupils(list(entries))


def _fill_in(
    output: Path, book: Gradebook, entries: list[ReportEntry], senders: list[Sender | None]
) -> None:
    marks = [
        HandInMark(entry.row.name, sender, entry.row.mark, entry.row.doubt)
        for entry, sender in zip(entries, senders, strict=True)
    ]
    remarks = book.fill_in(marks)
    write_whole(output, book.write())
    for remark in (f"The marks are in the column {book.title} of {output}", *remarks):
        warn(remove_control_codes(f"{remark}."))


def _put_out(args: Namespace, lessons: list[Lesson], entries: list[ReportEntry]) -> None:
    columns = export.get_columns(lessons)
    cells = [export.get_cells(lessons, entry) for entry in entries]
    if args.gradescope:
        results = json.dumps(export.export_for_gradescope(entries[0], lessons, MARKER))
        if args.output:
            write_whole(args.output, results.encode())
        else:
            print(results)
    elif args.output:
        save_csv(args.output, columns, cells)
    elif args.csv:
        print_csv(columns, cells)
    elif args.json:
        print(json.dumps(export.export_report(lessons, entries)))


def _sum_up(args: Namespace, lessons: list[Lesson], entries: list[ReportEntry]) -> None:
    """If the output is for a program, only the doubts are told, and on standard error."""
    if args.output or not (args.gradescope or args.csv or args.json):
        _show(args, lessons, entries)
    elif any(entry.row.doubt for entry in entries):
        for paragraph in summary.list_doubts(entries):
            warn(paragraph)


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
        if whom_it_counts := summary.explain_missed_bugs(entries):
            screen.say(whom_it_counts)
    differences = list(summary.list_differences(lessons, entries))
    for paragraph, test in [(ABOUT_DIFFERENCES, ""), *differences] if differences else []:
        screen.say(f"\n{wrap(paragraph, PAGE)}")
        if test:
            print(f"\n{indent(test, '    ')}")


def _require_passes(pass_mark: float, entries: list[ReportEntry]) -> None:
    marks = [entry.row.mark for entry in entries]
    if failing := sum(mark is None or mark < pass_mark for mark in marks):
        raise FailureError(f"{failing} of {len(marks)} marks are missing or below {pass_mark:g}.")
