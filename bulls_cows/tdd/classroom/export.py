"""The report for a spreadsheet, for a program, and for Gradescope."""

from bulls_cows.tdd.classroom.feedback import (
    account_for,
    explain_lack_of_mark,
    list_limits,
    say_how_sure,
)
from bulls_cows.tdd.classroom.marking import LessonResult
from bulls_cows.tdd.classroom.rows import ReportEntry, Row, round_mark
from bulls_cows.tdd.classroom.summary import tally_bugs
from bulls_cows.tdd.learn.course.catalogue import is_built_in
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.verdicts.quoting import keep_indented

MOST_DIFFERENCES = 5


def get_columns(lessons: list[Lesson]) -> list[str]:
    """A teacher's lesson may have the name of another column. `doubt` comes last of all."""
    names = (lesson.name for lesson in lessons)
    *first, doubt = Row._fields
    return [*first, *(f"{name} lesson" if name in Row._fields else name for name in names), doubt]


def get_cells(lessons: list[Lesson], entry: ReportEntry) -> list[object]:
    marks = {result.lesson.name: round_mark(result.mark) for result in entry.results}
    *first, doubt = entry.row
    return [*first, *(marks.get(lesson.name) for lesson in lessons), doubt]


def export_report(lessons: list[Lesson], entries: list[ReportEntry]) -> dict[str, object]:
    workspaces = list(map(_export_entry, entries))
    bugs = [count._asdict() for count in tally_bugs(lessons, entries)]
    return {"workspaces": workspaces, "bugs": bugs}


def export_for_gradescope(
    entry: ReportEntry, lessons: list[Lesson], version: str
) -> dict[str, object]:
    """Gradescope must have a score, so work that could not be checked gets 0, and is told why."""
    results: dict[str, object] = {
        "score": entry.row.mark or 0,
        "visibility": _get_visibility(*lessons),
    }
    limits = list(list_limits(entry, version))
    if entry.row.mark is None:
        reason = f"{explain_lack_of_mark(entry.row.problem)} The score of 0 is no mark."
        results |= {"output": _as_output([reason, *limits]), "tests": []}
        return results | {"extra_data": {"checked": False}}
    tests = [
        {
            "name": result.lesson.name,
            "score": round((result.mark or 0) / len(lessons), 2),
            "max_score": round(100 / len(lessons), 2),
            "output": _as_output(["\n".join(loss) for loss in account_for(result)]),
            "visibility": _get_visibility(result.lesson),
        }
        for result in entry.results
    ]
    output = _as_output([say_how_sure(entry.row.doubt), *limits])
    extra_data = {"checked": True, "doubt": entry.row.doubt}
    return results | {"output": output, "tests": tests, "extra_data": extra_data}


def _get_visibility(*lessons: Lesson) -> str:
    """Feedback quotes a lesson's tests, and a teacher's own lesson may be an exam."""
    return "visible" if all(map(is_built_in, lessons)) else "after_published"


def _as_output(paragraphs: list[str]) -> str:
    lines = "\n\n".join(map(str.strip, paragraphs)).split("\n")
    return "\n".join(map(keep_indented, lines))


def _export_entry(entry: ReportEntry) -> dict[str, object]:
    fields = entry.row._asdict()
    doubt = fields.pop("doubt")
    return fields | {"lessons": list(map(_export_result, entry.results)), "doubt": doubt}


def _export_result(result: LessonResult) -> dict[str, object]:
    return {
        "lesson": result.lesson.name,
        "green": result.is_green,
        "caught": result.tests.caught,
        "total": len(result.lesson.bugs),
        "done": result.verdict.passed,
        "verdict": result.verdict.message,
        "mark": round_mark(result.mark),
        "differences": [
            {"call": difference.call, "solution": difference.solution, "pupil": difference.pupil}
            for difference in result.differences[:MOST_DIFFERENCES]
        ],
        "doubt": result.doubt,
    }
