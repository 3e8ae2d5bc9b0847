"""What the tutor shows: where you are, the task, a verdict, and the one thing to do next."""

from typing import NamedTuple

from bulls_cows.learn.course import Lesson
from bulls_cows.learn.explain import Verdict
from bulls_cows.learn.progress import Place


class Page(NamedTuple):
    where: str
    task: str  # Markdown, as is the advice.
    advice: str
    verdict: Verdict | None = None


def get_page(lesson: Lesson, place: Place, lessons: int, verdict: Verdict | None = None) -> Page:
    where = f"Lesson {lesson.number} of {lessons}: {lesson.name}"
    step = lesson.steps[place.step - 1]
    [test_file], [code_file] = (lesson.read(step.number, kind) for kind in ("tests", "mygame"))
    if place.stage == "done":
        where, task = f"{where}, finished", "You built it test first, and no bug got past you."
        advice = "Play your own game with `python -m mygame`."
    elif place.stage == "hunt":
        where, task = f"{where}, BUG HUNT", lesson.hunt_text
        advice = "Check your tests against the bugs."
    else:
        where += f", step {step.number} of {len(lesson.steps)}, {place.stage.upper()}"
        task = f"**{step.behaviour}.**\n\n{step.texts[place.stage]}"
        advice = {
            "red": f"Add a test to `{test_file}`, and save.",
            "green": f"Change `{code_file}`, and save.",
            "refactor": "Tidy up if you like, then move on.",
        }[place.stage]
        if place == Place():
            task = f"{lesson.intro}\n\n{task}"
    return Page(where, task, verdict.advice if verdict and not verdict.passed else advice, verdict)
