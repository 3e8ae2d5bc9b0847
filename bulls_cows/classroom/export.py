"""The report for a spreadsheet, for a program, and for Gradescope."""

from bulls_cows.classroom.feedback import explain_lack_of_mark, list_losses
from bulls_cows.classroom.marking import LessonResult
from bulls_cows.classroom.recheck import ReportEntry, Row, round_mark
from bulls_cows.classroom.summary import tally_bugs
from bulls_cows.learn.course.lesson import Lesson


def get_columns(lessons: list[Lesson]) -> list[str]:
    """A teacher's lesson may have the name of another column."""
    names = (lesson.name for lesson in lessons)
    return [*Row._fields, *(f"{name} lesson" if name in Row._fields else name for name in names)]


def get_cells(lessons: list[Lesson], entry: ReportEntry) -> list[object]:
    marks = {result.lesson.name: round_mark(result.mark) for result in entry.results}
    return [*entry.row, *(marks.get(lesson.name) for lesson in lessons)]


def export_report(lessons: list[Lesson], entries: list[ReportEntry]) -> dict[str, object]:
    workspaces = [
        {**entry.row._asdict(), "lessons": list(map(_export_result, entry.results))}
        for entry in entries
    ]
    bugs = [count._asdict() for count in tally_bugs(lessons, entries)]
    return {"workspaces": workspaces, "bugs": bugs}


def export_for_gradescope(entry: ReportEntry) -> dict[str, object]:
    """Gradescope must have a score, so work that could not be checked gets 0, and is told why."""
    if entry.row.mark is None:
        output = f"{explain_lack_of_mark(entry.row.problem)} The score of 0 is no mark."
        return {"score": 0, "output": output, "tests": [], "extra_data": {"checked": False}}
    lessons = len(entry.results)
    tests = [
        {
            "name": result.lesson.name,
            "score": round((result.mark or 0) / lessons, 2),
            "max_score": round(100 / lessons, 2),
            "output": "\n\n".join("\n".join(loss).strip() for loss in list_losses(result)),
        }
        for result in entry.results
    ]
    return {"score": entry.row.mark, "tests": tests, "extra_data": {"checked": True}}


def _export_result(result: LessonResult) -> dict[str, object]:
    return {
        "lesson": result.lesson.name,
        "green": result.is_green,
        "caught": result.caught,
        "total": len(result.lesson.bugs),
        "done": result.verdict.passed,
        "verdict": result.verdict.message,
        "mark": round_mark(result.mark),
    }
