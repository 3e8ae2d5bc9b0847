"""What the tutor's commands print besides a lesson's page: lists, and JSON."""

from dataclasses import asdict

from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.judging.hunt import Hunt
from bulls_cows.tdd.learn.workspace.progress import Progress
from bulls_cows.tdd.verdicts.directions import Directions
from bulls_cows.tdd.verdicts.verdict import Page, Verdict
from bulls_cows.terminal.screen import Table

THEN_CHECK = "Then run: bulls-cows learn check"
FOLDER_IN_USE = "That folder has other files in it. Add the lessons' files to them? (y/n) "


def describe_start(folder: str) -> str:
    return (
        f"Your workspace is ready. Open {remove_control_codes(folder)} in your editor.\n"
        "Then, in a terminal in that folder, run: bulls-cows learn"
    )


def describe_added() -> str:
    return "The workspace has these lessons now. To see them, run there: bulls-cows learn list"


def describe_choice(lessons: list[Lesson]) -> str:
    names = ", ".join(lesson.name for lesson in lessons)
    return f"The workspace has these lessons now: {names}. Any work on other lessons is kept."


def export_check(
    lesson: Lesson, position: Position, verdict: Verdict, page: Page, directions: Directions
) -> dict[str, object]:
    return {
        "lesson": lesson.name,
        "step": position.step,
        "stage": Stage.HUNT if position.is_past_the_steps else position.stage,
        "passed": verdict.passed,
        "message": directions.rewrite(verdict.message),
        "details": directions.rewrite_output(verdict.details),
        "advice": directions.rewrite(page.advice),
        "light": verdict.light,
    }


def get_hunt_page(lesson: Lesson, verdict: Verdict) -> Page:
    if verdict.passed:
        return Page("", "", "", verdict)
    return Page(f"Bug hunt: {lesson.name}", "", verdict.advice, verdict)


def export_hunt(
    lesson: Lesson, hunt: Hunt, verdict: Verdict, directions: Directions
) -> dict[str, object]:
    bugs = [{"name": catch.bug.name, "caught_by": catch.caught_by} for catch in hunt.result.catches]
    return {
        "lesson": lesson.name,
        "valid": hunt.is_valid,
        "caught": hunt.result.caught,
        "total": len(bugs),
        "message": directions.rewrite(verdict.message),
        "bugs": bugs,
    }


def list_lessons(course: list[Lesson], progress: Progress) -> Table:
    rows = [
        (number, lesson.name, lesson.prose.heading, _describe_progress(lesson, progress))
        for number, lesson in enumerate(course, 1)
    ]
    return Table(("No.", "Lesson", "Topic", "Progress"), rows)


def export_lessons(course: list[Lesson], progress: Progress) -> dict[str, object]:
    lessons = [
        {
            "lesson": lesson.name,
            **asdict(progress.get_position(lesson)),
            "current": lesson.name == progress.lesson,
        }
        for lesson in course
    ]
    return {"lessons": lessons}


def _describe_progress(lesson: Lesson, progress: Progress) -> str:
    position = progress.get_position(lesson)
    state = f"step {position.step} of {len(lesson.steps)}"
    if position.is_past_the_steps:
        state = position.stage
    elif lesson.is_open:
        state = state.replace("step", "part") if len(lesson.steps) > 1 else "begun"
    if lesson.name == progress.lesson:
        return f"{state}  <- here"
    return state if lesson.name in progress.positions else ""
