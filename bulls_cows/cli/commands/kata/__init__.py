"""Work test first on a project of your own, with the tutor's lights and slips.

With no action, it checks the project in this folder whenever you save.
"""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from bulls_cows.cli.parser import UsageError
from bulls_cows.cli.screens import open_pages
from bulls_cows.cli.tutoring import (
    Flag,
    add_actions,
    as_percentage,
    open_runner,
    refuse_stray_flags,
    tutoring,
)
from bulls_cows.tdd.kata import new
from bulls_cows.tdd.kata.python import find_python
from bulls_cows.tdd.kata.root import find_root

EXAMPLE = "kata new roman && cd roman && bulls-cows kata"
ACTIONS = {
    "new": "make a plain project, with a package and its tests",
    "check": "check once; exit 0 if the light is green",
    "hunt": "plant bugs in your code, and show those that your tests miss",
}
FLAGS = {"json": Flag("print JSON", ("check", "hunt"))}


def add_arguments(parser: ArgumentParser) -> None:
    actions = add_actions(parser, ACTIONS, FLAGS)
    actions["new"].add_argument("name", metavar="NAME")
    add = actions["hunt"].add_argument
    add("operands", metavar="FILE[::NAME]", nargs="*", help="only these files or functions")
    add("--all", action="store_true", help="show every finding, and not just a screenful")
    add("--fail-under", type=as_percentage, metavar="N", help="exit 0 if N%% of bugs are caught")
    summary = "run the tests with this Python, or that of this environment"
    parser.add_argument("--python", metavar="PATH", help=summary)
    for name in ("check", "hunt"):
        actions[name].add_argument("--python", metavar="PATH", default=SUPPRESS, help=summary)


def run(args: Namespace) -> int:
    refuse_stray_flags(args, FLAGS)
    with tutoring("kata", args.action):
        if args.action == "new":
            return _new(args)
        root = find_root(Path.cwd())
        with open_runner(args, python=find_python(root, args.python)) as runner:
            runner.warm_up()
            from bulls_cows.cli.commands.kata.actions import perform

            return perform(args, root, runner)


def _new(args: Namespace) -> int:
    if objection := new.find_objection(args.name):
        raise UsageError(f"{args.name!r} cannot be the name of your package: {objection}.")
    new.make_project(Path(args.name))
    open_pages(args.color).say(new.describe_project(args.name))
    return 0
