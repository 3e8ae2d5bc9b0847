"""Wire each action of `learn` to the tutor and to the screen."""

import json
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from bulls_cows.cli.parser import UsageError
from bulls_cows.cli.screens import load_pages, open_pages, open_screen
from bulls_cows.play.dialogue.questions import ask_yes_or_no
from bulls_cows.tdd.learn.authoring.course_bugs import plant_bugs, recall_bugs
from bulls_cows.tdd.learn.course.catalogue import (
    choose_lessons,
    find_folders,
    find_lesson,
    load_course,
)
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.course.position import Stage
from bulls_cows.tdd.learn.explaining import views
from bulls_cows.tdd.learn.tutor import Tutor
from bulls_cows.tdd.learn.watch import KEYS, watch
from bulls_cows.tdd.learn.workspace.choice import read_choice
from bulls_cows.tdd.learn.workspace.folder import Workspace
from bulls_cows.tdd.learn.workspace.renaming import follow_renamings
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.verdicts.directions import Directions
from bulls_cows.tdd.verdicts.watch_loop import get_footer
from bulls_cows.terminal.keys import has_keys, single_keys

if TYPE_CHECKING:
    from bulls_cows.tdd.verdicts.pages import PageScreen


def perform(args: Namespace, runner: Runner) -> int:
    """Return the exit status."""
    if args.action == "start":
        return _start(args, runner)
    if args.action == "verify":
        from bulls_cows.cli.commands.learn.verify import verify  # A check need not wait for this.

        return verify(args, runner)
    workspace = Workspace.find(Path.cwd())
    try:
        return _act(Tutor(workspace, workspace.load_course(), runner), args)
    except TutorError as error:
        raise TutorError(Directions(workspace.root).rewrite_output(str(error))) from None


def _act(tutor: Tutor, args: Namespace) -> int:
    recall_bugs(tutor.course, tutor.runner)
    if not args.json:
        tutor.runner.chores.append(load_pages)
    match args.action:
        case "check":
            return _check(tutor, args)
        case "hunt":
            return _hunt(tutor, args)
        case "hint":
            _open_pages(tutor, args).show_hints(tutor.get_hints())
        case "solution" if args.lesson is not None:
            _open_pages(tutor, args).show_files(tutor.get_code(_find_lesson(tutor, args.lesson)))
        case "solution":
            _open_pages(tutor, args).show_files(tutor.get_solution())
        case "list" if args.json:
            print(json.dumps(views.export_lessons(tutor.lessons, tutor.progress)))
        case "list":
            open_screen(args.color).show(views.list_lessons(tutor.lessons, tutor.progress))
        case "goto":
            _show_change(tutor, args, tutor.go_to(_find_lesson(tutor, args.lesson)))
        case "reset":
            _show_change(tutor, args, tutor.reset())
        case _:
            _watch(tutor, args)
    return 0


def _start(args: Namespace, runner: Runner) -> int:
    workspace = Workspace(args.folder)
    if workspace.exists() and (args.lessons or args.only is not None):
        _change_lessons(Tutor(workspace, workspace.load_course(args.lessons), runner), args)
    else:
        course = load_course(args.lessons)
        only = _choose_lessons(course, args.only)
        plant_bugs(only or course, runner)
        Workspace.create(args.folder, course, lambda: _may_share_folder(args), only=only)
        open_pages(args.color).say(views.describe_start(str(args.folder)))
    return 0


def _change_lessons(tutor: Tutor, args: Namespace) -> None:
    """A new choice takes the place of the old one. Without one, a teacher's lessons are added."""
    pages = open_pages(args.color)
    chosen = _choose_lessons(tutor.course, args.only)
    added = find_folders(args.lessons) if args.lessons else []
    if not chosen and (earlier := read_choice(tutor.workspace.root, tutor.course)):
        chosen = [lesson for lesson in tutor.course if lesson in earlier or lesson.folder in added]
    plant_bugs(
        [lesson for lesson in chosen or tutor.course if lesson.folder in added], tutor.runner
    )
    if chosen:
        pages.show_notes(tutor.hand_out(chosen))
    else:
        tutor.workspace.carry(tutor.course)
    pages.show_notes(follow_renamings(tutor.workspace, tutor.course))
    pages.say(views.describe_choice(tutor.lessons) if chosen else views.describe_added())


def _choose_lessons(course: list[Lesson], only: str | None) -> list[Lesson] | None:
    try:
        return None if only is None else choose_lessons(course, only)
    except TutorError as error:
        raise UsageError(str(error)) from None


def _may_share_folder(args: Namespace) -> bool:
    screen = open_screen(args.color)
    return not screen.is_terminal or ask_yes_or_no(screen, views.FOLDER_IN_USE, ())


def _check(tutor: Tutor, args: Namespace) -> int:
    checked = tutor.check()
    state = checked.state
    page = tutor.get_page(checked.verdict)
    if args.json:
        directions = Directions(tutor.workspace.root)
        fields = views.export_check(state.lesson, state.position, checked.verdict, page, directions)
        print(json.dumps(fields))
    else:
        is_finished = checked.verdict.passed and tutor.position.stage is Stage.DONE
        _open_pages(tutor, args, "" if is_finished else views.THEN_CHECK).show_page(page)
    return 0 if checked.verdict.passed else 1


def _watch(tutor: Tutor, args: Namespace) -> None:
    pages = _open_pages(tutor, args, get_footer(KEYS, has_keys()), watching=True)
    with single_keys() as wait_for_key, closing(pages):
        watch(tutor, pages, wait_for_key)


def _hunt(tutor: Tutor, args: Namespace) -> int:
    lesson = tutor.lesson if args.lesson is None else _find_lesson(tutor, args.lesson)
    hunt, verdict = tutor.hunt(lesson)
    if args.json:
        print(
            json.dumps(views.export_hunt(lesson, hunt, verdict, Directions(tutor.workspace.root)))
        )
    else:
        _open_pages(tutor, args).show_page(views.get_hunt_page(lesson, verdict))
    return 0 if verdict.passed else 1


def _find_lesson(tutor: Tutor, name: str) -> Lesson:
    try:
        return find_lesson(tutor.lessons, name)
    except TutorError as error:
        raise UsageError(str(error)) from None


def _show_change(tutor: Tutor, args: Namespace, notes: list[str]) -> None:
    pages = _open_pages(tutor, args, views.THEN_CHECK)
    pages.show_notes(notes)
    pages.show_page(tutor.get_page())


def _open_pages(
    tutor: Tutor, args: Namespace, footer: str = "", *, watching: bool = False
) -> "PageScreen":
    return open_pages(
        args.color, footer, watching=watching, directions=Directions(tutor.workspace.root)
    )
