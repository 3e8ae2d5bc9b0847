"""Read a lesson that has a lesson.toml, whether guided or open. docs/lessons.md describes it."""

from pathlib import Path

from bulls_cows.tdd.learn.course.lesson import INHERITED_PARTS, Goal, Lesson, LessonStep, read_parts
from bulls_cows.tdd.learn.course.prose import Section, read_markdown
from bulls_cows.tdd.learn.course.settings import LessonSettings
from bulls_cows.tdd.running.snapshot import read_source
from bulls_cows.tdd.running.source import get_defined_names, parse

NOT_STEPS = ("test list", "your list", "bug hunt", "recap")


def read_five_files(
    folder: Path, number: int, settings: LessonSettings, needs: list[Lesson]
) -> Lesson:
    [prose] = read_markdown(read_source(folder / "lesson.md").decode()).subsections
    sections = get_step_sections(prose)
    goal = Goal.BUILD if settings.open else Goal.CYCLE
    goals = INHERITED_PARTS if settings.inherited else (goal,) * len(sections)
    steps = [LessonStep(n + 1, goals[n], section) for n, section in enumerate(sections)]
    numbers = [str(step.number) for step in steps]
    parts = read_parts(folder, *numbers, *(f"{name}/tidy" for name in numbers))
    paths = dict.fromkeys(path for name in ("start", *numbers) for path in parts[name])
    has_stubs = any(path.startswith("mygame") for path in parts["start"])
    first = parts["start" if has_stubs else "1"]
    sources = [first[path] for path in first if path.startswith("mygame")]
    names = {name for source in sources for name in get_defined_names(parse(source))}
    return Lesson(
        folder,
        number,
        prose,
        steps,
        modules=[path for path in paths if path.startswith("mygame")],
        test_files=[path for path in paths if path.startswith("tests/test_")],
        public_names={name for name in names if not name.startswith("_") and not name.isupper()},
        parts=parts,
        needs=needs,
        promise=" ".join(settings.promise.split()),
        wants_properties=settings.properties,
        bug_tables=settings.bugs,
    )


def get_step_sections(prose: Section) -> list[Section]:
    return [part for part in prose.subsections if part.heading.lower() not in NOT_STEPS]
