"""Work test first on a project of your own, with the tutor's lights and slips.

With no action, it checks the project in this folder whenever you save.
"""

import json
from argparse import SUPPRESS, ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from bulls_cows.cli import options
from bulls_cows.cli.parser import FailureError, UsageError
from bulls_cows.cli.screens import open_pages
from bulls_cows.common.packages import require
from bulls_cows.kata import hunt_views, new, views
from bulls_cows.kata.check import check
from bulls_cows.kata.hunt import hunt
from bulls_cows.kata.project import Project
from bulls_cows.kata.root import find_root
from bulls_cows.kata.watch import ExtraKey, KataWatcher, name_keys
from bulls_cows.running.errors import TutorError
from bulls_cows.running.runner import Runner
from bulls_cows.terminal.choice import wants_colour
from bulls_cows.terminal.keys import has_keys, single_keys
from bulls_cows.terminal.progress import with_progress_bar
from bulls_cows.terminal.signals import exit_on_signals
from bulls_cows.verdicts.watch_loop import get_footer, run_watch

EXAMPLE = "kata new roman && cd roman && bulls-cows kata"
ACTIONS = {
    "new": "make a plain project, with a package and its tests",
    "check": "check once; exit 0 if the light is green",
    "hunt": "plant bugs in your code, and show those that your tests miss",
}
WITH_JSON = ("check", "hunt")


def add_arguments(parser: ArgumentParser) -> None:
    subparsers = parser.add_subparsers(dest="action", metavar="ACTION", title="actions")
    actions = {
        name: subparsers.add_parser(name, help=summary, description=summary)
        for name, summary in ACTIONS.items()
    }
    actions["new"].add_argument("name", metavar="NAME")
    actions["hunt"].add_argument("operands", metavar="FILE", nargs="*", help="only these files")
    # A flag works before the action and after it. There it has no default, which would undo it.
    options.add_colour_option(parser)
    for action in actions.values():
        options.add_colour_option(action, default=SUPPRESS)
    summary = f"with {', '.join(WITH_JSON)}: print JSON"
    parser.add_argument("--json", action="store_true", help=summary)
    for name in WITH_JSON:
        actions[name].add_argument(
            "--json", action="store_true", default=SUPPRESS, help="print JSON"
        )


def run(args: Namespace) -> int:
    if args.json and args.action not in WITH_JSON:
        raise UsageError(f"--json goes only with: {', '.join(WITH_JSON)}")
    require("kata", "pytest", "pytest-cov", "hypothesis", "psutil", extra="learn")
    require("kata", "rich", "platformdirs")
    try:
        if args.action == "new":
            return _new(args)
        root = find_root(Path.cwd())
        with exit_on_signals(), Runner() as runner:
            runner.warm_up()
            if args.action == "check":
                return _check(Project.read(root), runner, args)
            if args.action == "hunt":
                return _hunt(Project.read(root), runner, args)
            return _watch(root, runner, args)
    except TutorError as error:
        raise FailureError(str(error)) from None


def _new(args: Namespace) -> int:
    if objection := new.find_objection(args.name):
        raise UsageError(f"{args.name!r} cannot be the name of your package: {objection}.")
    new.make_project(Path(args.name))
    open_pages(args.color).say(new.describe_project(args.name))
    return 0


def _check(project: Project, runner: Runner, args: Namespace) -> int:
    checked = check(project, runner)
    if args.json:
        print(json.dumps(views.export_check(checked)))
    else:
        open_pages(args.color).show_page(views.get_page(project, checked))
    return 0 if checked.verdict.passed else 1


def _hunt(project: Project, runner: Runner, args: Namespace) -> int:
    named = [path for operand in args.operands for path in _find_code(project, operand)]
    colour = wants_colour(args.color)
    result = hunt(
        project, runner, named, lambda bugs: with_progress_bar(bugs, len(bugs), "Hunting", colour)
    )
    if args.json:
        print(json.dumps(hunt_views.export_hunt(result)))
    else:
        open_pages(args.color).show_page(hunt_views.get_page(result))
    return 0 if result.passed else 1


def _find_code(project: Project, operand: str) -> list[str]:
    """A folder stands for the code in it. A file is taken at its word, unless it is a test's."""
    place = Path(operand).resolve()
    if not place.exists():
        raise UsageError(f"there is no file {operand!r}")
    candidates = project.code_files if place.is_dir() else project.python_files
    paths = [path for path in candidates if (project.root / path).resolve().is_relative_to(place)]
    if not paths:
        raise UsageError(f"{operand!r} holds no Python code of the project in {project.root}")
    if paths[0] in project.test_files or Path(paths[0]).name == "conftest.py":
        raise UsageError(f"{operand!r} belongs to the tests. Name the code that they test.")
    return paths


def _watch(root: Path, runner: Runner, args: Namespace) -> int:
    extra_keys = [ExtraKey("b", "[b]ug hunt", lambda it: hunt_views.get_page(hunt(it, runner)))]
    pages = open_pages(args.color, get_footer(name_keys(extra_keys), has_keys()), watching=True)
    with single_keys() as wait_for_key, closing(pages):
        run_watch(KataWatcher(root, runner, pages, extra_keys), pages, wait_for_key)
    return 0
