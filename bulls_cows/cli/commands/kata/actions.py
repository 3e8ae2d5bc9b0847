"""Wire the actions of `kata` that run tests."""

import json
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from bulls_cows.cli.parser import UsageError
from bulls_cows.cli.screens import open_pages
from bulls_cows.kata import hunt_views, views
from bulls_cows.kata.check import check
from bulls_cows.kata.hunt import hunt
from bulls_cows.kata.project import Project
from bulls_cows.kata.watch import KEYS, Kata
from bulls_cows.running.runner import Runner
from bulls_cows.terminal.choice import wants_colour
from bulls_cows.terminal.keys import has_keys, single_keys
from bulls_cows.terminal.progress import with_progress_bar
from bulls_cows.verdicts.watch_loop import Watcher, get_footer, run_watch


def perform(args: Namespace, root: Path, runner: Runner) -> int:
    """Return the exit status."""
    if args.action == "check":
        return _check(Project.read(root), runner, args)
    if args.action == "hunt":
        return _hunt(Project.read(root), runner, args)
    return _watch(root, runner, args)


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
    pages = open_pages(args.color, get_footer(KEYS, has_keys()), watching=True)
    kata = Kata(root, runner, pages, lambda project: hunt_views.get_page(hunt(project, runner)))
    with single_keys() as wait_for_key, closing(pages):
        run_watch(Watcher(kata, pages), pages, wait_for_key)
    return 0
