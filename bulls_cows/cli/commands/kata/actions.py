"""Wire the actions of `kata` that run tests."""

import json
from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from bulls_cows.cli.parser import UsageError
from bulls_cows.cli.screens import load_pages, open_pages
from bulls_cows.tdd.kata import hunt_views, views
from bulls_cows.tdd.kata.check import check
from bulls_cows.tdd.kata.hunt import hunt
from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.kata.scope import read_scopes
from bulls_cows.tdd.kata.watch import KEYS, Kata
from bulls_cows.tdd.running.batches import Tracker
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.search.finder import Extent
from bulls_cows.tdd.verdicts.directions import Directions
from bulls_cows.tdd.verdicts.verdict import Light, Page
from bulls_cows.tdd.verdicts.watch_loop import Watcher, get_footer, run_watch
from bulls_cows.terminal.choice import wants_colour
from bulls_cows.terminal.keys import has_keys, single_keys
from bulls_cows.terminal.progress import with_progress_bar


def perform(args: Namespace, root: Path, runner: Runner) -> int:
    """Return the exit status."""
    if not args.json:
        runner.chores.append(load_pages)
    if args.action == "check":
        return _check(Project.read(root, runner.policy.python), runner, args)
    if args.action == "hunt":
        return _hunt(Project.read(root, runner.policy.python), runner, args)
    return _watch(root, runner, args)


def _check(project: Project, runner: Runner, args: Namespace) -> int:
    checked = check(project, runner)
    if args.json:
        print(json.dumps(views.export_check(checked, Directions(python=project.python))))
    else:
        open_pages(args.color, directions=Directions(python=project.python)).show_page(
            views.get_page(project, checked)
        )
    return 0 if checked.verdict.passed else 1


def _hunt(project: Project, runner: Runner, args: Namespace) -> int:
    try:
        named = [scope for operand in args.operands for scope in read_scopes(project, operand)]
    except ValueError as error:
        raise UsageError(str(error)) from None
    extent = Extent.EACH if args.json else Extent.FEWEST if args.all else Extent.SOME
    result = hunt(project, runner, named, partial(_track, args), extent)
    if args.json:
        print(json.dumps(hunt_views.export_hunt(result, Directions(python=project.python))))
    else:
        open_pages(args.color, directions=Directions(python=project.python)).show_page(
            hunt_views.get_page(result, shows_all=args.all)
        )
    if args.fail_under is not None and result.results:
        return 0 if 100 * result.caught >= args.fail_under * len(result.results) else 1
    return 0 if result.light is Light.GREEN else 1


def _track(args: Namespace, label: str) -> Tracker:
    """A bar for two things or fewer would be gone before it is read."""
    colour = wants_colour(args.color)
    return lambda work: with_progress_bar(work, len(work), label, colour) if len(work) > 2 else work


def _watch(root: Path, runner: Runner, args: Namespace) -> int:
    directions = Directions(python=runner.policy.python)
    pages = open_pages(
        args.color, get_footer(KEYS, has_keys()), watching=True, directions=directions
    )

    def get_hunt_page(project: Project, extent: Extent) -> Page:
        result = hunt(project, runner, (), partial(_track, args), extent)
        return hunt_views.get_block_page(result) if result.fewest else hunt_views.get_page(result)

    kata = Kata(root, runner, pages, get_hunt_page)
    with single_keys() as wait_for_key, closing(pages):
        run_watch(Watcher(kata, pages), pages, wait_for_key)
    return 0
