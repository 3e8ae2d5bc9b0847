"""What the tutor shows: where you are, the task, a verdict, and the one thing to do next."""

from dataclasses import replace

from bulls_cows.tdd.learn.course.lesson import Goal, Lesson, LessonStep
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.workspace.handout import GAME
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.source import defines_tests
from bulls_cows.tdd.verdicts.quoting import either
from bulls_cows.tdd.verdicts.verdict import Page, Verdict

NOTHING_TO_TIDY = "There is nothing to tidy in this step."
NO_CODE_TO_WRITE = "There is no code to write for that test. Check again to move on."
NEXT_TEST = "Tidy up, and write your next test. If you can think of none, ask for a hint."


def get_page(
    lesson: Lesson,
    position: Position,
    lessons: list[Lesson],
    files: Files,
    verdict: Verdict | None = None,
    *,
    is_all_done: bool = False,
) -> Page:
    """`lessons` are those that the workspace is for."""
    place = sum(other.number <= lesson.number for other in lessons)
    where = f"Lesson {place} of {len(lessons)}: {lesson.name}"
    has_failed = verdict is not None and not verdict.passed
    is_idle = verdict is not None and verdict.is_idle
    if position == Position() and lacks_list(lesson, files) and (is_idle or not has_failed):
        advice = f"Write your list as comments in `{lesson.test_files[0]}`, and save."
        task = lesson.get_text("Your list")
        return Page(
            f"{where}, YOUR LIST", task, advice, None if is_idle else verdict, lesson.prose.text
        )
    if position.stage is Stage.DONE and has_failed:
        page = Page(f"{where}, finished earlier", "Something has changed since then.", "")
    elif position.stage is Stage.DONE:
        page = _get_finished_page(lesson, lessons, f"{where}, finished", is_all_done)
    elif position.stage is Stage.HUNT:
        advice = "Check your tests against the bugs."
        page = Page(f"{where}, BUG HUNT", lesson.get_text("Bug hunt"), advice)
    else:
        page = _get_step_page(lesson, position, where, files)
    if verdict and has_failed:
        return replace(page, advice=verdict.advice, verdict=verdict)
    if verdict and not verdict.has_shown_red and position.stage is Stage.GREEN:
        return replace(page, task="", advice=NO_CODE_TO_WRITE, verdict=verdict)
    return replace(page, verdict=verdict)


def _get_finished_page(
    lesson: Lesson, lessons: list[Lesson], where: str, is_all_done: bool
) -> Page:
    news = "You have finished every lesson." if is_all_done else "You have finished this lesson."
    if recap := lesson.get_text("Recap"):
        return Page(where, f"{news}\n\n{recap}", "")
    if any(GAME in other.modules for other in lessons):
        return Page(where, news, "Play your own game with `python -m mygame`.")
    return Page(where, news, "" if is_all_done else "See what is left: `bulls-cows learn list`")


def _get_step_page(lesson: Lesson, position: Position, where: str, files: Files) -> Page:
    step = lesson.steps[position.step - 1]
    has_tests = any(defines_tests(files.get(path, b"")) for path in lesson.test_files)
    if step.goal is Goal.CYCLE:
        where += f", step {step.number} of {len(lesson.steps)}, {position.stage.upper()}"
    elif len(lesson.steps) > 1:
        where += f", part {step.number} of {len(lesson.steps)}"
    stop = "" if step.behaviour.endswith((".", "?", "!")) else "."
    task = f"**{step.behaviour}{stop}**\n\n{step.get_text(position.stage) or NOTHING_TO_TIDY}"
    intro = ""
    if position == Position() and not (lesson.is_open and has_tests):
        intro = lesson.get_text("Test list") or lesson.prose.text
    return Page(where, task, _get_advice(lesson, step, position.stage, has_tests), intro=intro)


def _get_advice(lesson: Lesson, step: LessonStep, stage: Stage, has_tests: bool) -> str:
    if step.goal is Goal.UNTANGLE:
        return f"Change `{lesson.modules[0]}` a little, and save."
    if step.goal is Goal.BUILD and stage is not Stage.GREEN and has_tests:
        return NEXT_TEST
    is_whole_lesson = step.goal is Goal.BUILD
    if stage is Stage.RED or step.goal is Goal.PIN:
        paths = lesson.test_files if is_whole_lesson else list(lesson.read(step.number, "tests"))
        return f"Add a test to {either(paths)}, and save."
    if stage is Stage.GREEN:
        paths = lesson.modules if is_whole_lesson else list(lesson.read(step.number, "mygame"))
        return f"Write the least code in {either(paths)} that passes the test, and save."
    return "Tidy up if you like, then move on."


def lacks_list(lesson: Lesson, files: Files) -> bool:
    """The lesson keeps its own list back until the learner has written something."""
    if not lesson.get_text("Your list"):
        return False
    start = lesson.read("start")
    test_files = [path for path in files if path in lesson.test_files]
    return bool(test_files) and all(
        files[path].split() == start.get(path, b"").split() for path in test_files
    )
