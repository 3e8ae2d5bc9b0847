"""The report as a teacher reads it on the screen."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from bulls_cows.pluralize import pluralize
from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.tdd.classroom.differences import group, write_test
from bulls_cows.tdd.classroom.marking import LessonResult
from bulls_cows.tdd.classroom.rows import ReportEntry
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.verdicts.quoting import keep_indented, name_a_few
from bulls_cows.terminal.screen import Cell, Table

MOST_BUGS = 10
MOST_GROUPS = 10
LONGEST_RULE = 52
WIDTH = 79
MOST_LESSONS = 10  # In one grid.
NARROWEST_NAME = 22
NO_MARK = "-"
IN_DOUBT = "?"
ONLY_AT_THE_HUNT = "This counts only pupils who have reached the lesson's hunt."


class Count(NamedTuple):
    lesson: str
    name: str
    caught: int  # By so many pupils,
    missed: int  # and not by so many others who have reached the lesson's hunt.


def tally_bugs(lessons: list[Lesson], entries: list[ReportEntry]) -> list[Count]:
    """Those that got past the most come first."""
    results = [result for entry in entries for result in entry.hunts]
    counts = []
    for lesson in lessons:
        hunts = [result.tests.catches for result in results if result.lesson is lesson]
        for index, bug in enumerate(lesson.bugs):
            caught = sum(catches[index].test is not None for catches in hunts)
            counts.append(Count(lesson.name, bug.name, caught, len(hunts) - caught))
    return sorted(counts, key=lambda count: -count.missed)


def list_missed_bugs(lessons: list[Lesson], entries: list[ReportEntry]) -> Table:
    counts = [count for count in tally_bugs(lessons, entries) if count.missed]
    rules = {
        (lesson.name, bug.name): textwrap.shorten(bug.hints[0], LONGEST_RULE, placeholder="...")
        for lesson in lessons
        if lesson.is_three_files  # The name of a planted bug says little.
        for bug in lesson.bugs
    }
    rows = [
        (rules.get((c.lesson, c.name), c.name), c.lesson, f"{c.missed} of {c.missed + c.caught}")
        for c in counts
    ]
    worst = {row[:2]: row for row in reversed(rows)}  # Several bugs may break one rule.
    return Table(
        ("Bug, or the rule that it breaks" if rules else "Bug", "Lesson", "Got past"),
        [worst[key] for key in dict.fromkeys(row[:2] for row in rows)][:MOST_BUGS],
    )


def explain_missed_bugs(entries: list[ReportEntry]) -> str:
    """Return a line to go under that table, if it leaves out some tests that were marked."""
    tried = sum(bool(result.tests.catches) for entry in entries for result in entry.results)
    counted = sum(len(entry.hunts) for entry in entries)
    return ONLY_AT_THE_HUNT if counted < tried else ""


def draw_grids(lessons: list[Lesson], entries: list[ReportEntry]) -> Iterator[Table]:
    """Marks in doubt come first. A long name goes on in the rows below, and is never cut."""
    for start in range(0, len(lessons), MOST_LESSONS):
        shown = lessons[start : start + MOST_LESSONS]
        has_names = _has_room_for_names(lessons)
        headers = [lesson.name if has_names else f"{lesson.number:3}" for lesson in shown]
        room = _get_room(headers)
        rows: list[list[Cell]] = []
        for entry in sorted(entries, key=lambda entry: not entry.row.doubt):
            results = {result.lesson.name: result for result in entry.results}
            cells = [_as_cell(results.get(lesson.name)) for lesson in shown]
            total = NO_MARK if entry.row.mark is None else f"{entry.row.mark:.1f}"
            total = total.rjust(5) + IN_DOUBT * bool(entry.row.doubt)
            first, *rest = textwrap.wrap(remove_control_codes(entry.row.name), room) or [""]
            rows.append([first, *map(str.rjust, cells, map(len, headers)), total])
            rows += [[line, *[""] * (len(shown) + 1)] for line in rest]
        yield Table(("Pupil", *headers, " Mark"), rows)


def explain_grids(lessons: list[Lesson], entries: list[ReportEntry]) -> list[str]:
    """Return the paragraphs that go under the grid: its key, the doubts and the problems."""
    paragraphs = []
    if not _has_room_for_names(lessons):
        key = ", ".join(f"{lesson.number} {lesson.name}" for lesson in lessons)
        paragraphs.append(f"The lessons are {key}.")
    paragraphs += list_doubts(entries)
    for row in (entry.row for entry in entries if entry.row.problem and not entry.row.doubt):
        lead = f"{row.name} has no mark" if row.mark is None else row.name
        stop = "" if row.problem.endswith((".", "?")) else "."
        paragraphs.append(f"{lead}: {row.problem}{stop}")
    if noted := sum(bool(entry.row.notes) for entry in entries):
        paragraphs.append(f"There are notes on {noted} of {len(entries)}: see --csv or --output.")
    return list(map(remove_control_codes, paragraphs))


def list_doubts(entries: list[ReportEntry]) -> list[str]:
    """Return a paragraph that counts the marks in doubt, and then one for each."""
    marks = sum(entry.row.mark is not None for entry in entries)
    doubts = [f"{entry.row.name}: {entry.row.doubt}" for entry in entries if entry.row.doubt]
    if not doubts:
        return ["No mark is in doubt."] if marks else []
    lead = f"In doubt, and shown with {IN_DOUBT}: {len(doubts)} of {pluralize(marks, 'mark')}."
    return [f"{lead} Read these hand-ins.", *map(remove_control_codes, doubts)]


def list_differences(
    lessons: list[Lesson], entries: list[ReportEntry]
) -> Iterator[tuple[str, str]]:
    """Yield a paragraph and a test for each call on which code that passes the tests differs."""
    for lesson in lessons:
        groups = group(
            {
                entry.row.name: result.differences
                for entry in entries
                for result in entry.results
                if result.lesson is lesson and result.passes_the_tests and not result.obstacle
            }
        )
        for members in groups[:MOST_GROUPS]:
            first = next(iter(members.values()))
            who = "1 pupil differs" if len(members) == 1 else f"{len(members)} pupils differ"
            call = first.call if "\n" not in first.call else "the calls below"
            gives = name_a_few(
                [f"{name} {_tell(difference.pupil)}" for name, difference in members.items()], 5
            )
            words = f"{who} from your solution on {call}. Yours {_tell(first.solution)}; {gives}."
            test = "\n".join(map(keep_indented, write_test(first.question).split("\n")))
            yield remove_control_codes(words), test
        if rest := sum(map(len, groups[MOST_GROUPS:])):
            yield f"{rest} more differ on other calls in {lesson.name}: see --json.", ""


def _tell(reply: str) -> str:
    return reply if reply.startswith("raises ") else f"gives {reply}"


def _has_room_for_names(lessons: list[Lesson]) -> bool:
    return _get_room([lesson.name for lesson in lessons]) >= NARROWEST_NAME


def _get_room(headers: list[str]) -> int:
    return WIDTH - sum(max(len(header), 3) + 2 for header in [*headers, f" Mark{IN_DOUBT}"])


def _as_cell(result: LessonResult | None) -> str:
    if result is None or result.mark is None:
        return NO_MARK
    return f"{result.mark:.0f}" + IN_DOUBT * bool(result.doubt)
