"""Rebuild the game test first, with a tutor that checks your tests.

With no action, it checks your work whenever you save.
"""

from argparse import ArgumentParser, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.parser import UsageError
from bulls_cows.cli.tutoring import (
    Flag,
    add_actions,
    as_percentage,
    open_runner,
    refuse_stray_flags,
    tutoring,
)

EXAMPLE = "learn start my-game && cd my-game && bulls-cows learn"
ACTIONS = {
    "start": "make a workspace; run the other actions inside it",
    "check": "check once, and move on if the stage is met",
    "hunt": "see how many bugs your tests catch",
    "hint": "get a hint; ask again for a stronger one",
    "solution": "print the answer to this stage, or a lesson's code",
    "list": "list the lessons, and how far you are",
    "goto": "change lessons, filling in the code that it needs",
    "reset": "start this lesson again; your files are backed up",
    "report": "for a teacher: mark a class's hand-ins, and write feedback",
    "verify": "for a teacher: try out lessons of your own",
}
FLAGS = {
    "json": Flag("print JSON", ("check", "hunt", "list", "report")),
    "csv": Flag("print CSV", ("report",)),
}
ALWAYS_RUN_TESTS = (None, "check", "hunt")


def add_arguments(parser: ArgumentParser) -> None:
    actions = add_actions(parser, ACTIONS, FLAGS)
    actions["start"].add_argument("folder", type=options.as_path, metavar="DIR")
    actions["hunt"].add_argument("lesson", metavar="LESSON", nargs="?")
    actions["solution"].add_argument("lesson", metavar="LESSON", nargs="?")
    actions["goto"].add_argument("lesson", metavar="LESSON")
    actions["report"].add_argument("operands", metavar="PATH", nargs="+")
    _add_marking_options(actions["report"])
    actions["verify"].add_argument("folder", type=options.as_path, metavar="FOLDER")
    for name in ("start", "report"):
        actions[name].add_argument(
            "--lessons", type=options.as_path, metavar="FOLDER", help="add lessons of your own"
        )
        actions[name].add_argument("--only", metavar="LESSON,LESSON", help="just these lessons")


def _add_marking_options(parser: ArgumentParser) -> None:
    options.add_output_option(parser)
    add = parser.add_argument
    add(
        "--feedback",
        type=options.as_path,
        metavar="FOLDER",
        help="write a page for each pupil, or a .zip of them",
    )
    add(
        "--gradebook",
        type=options.as_path,
        metavar="FILE",
        help="with --output: fill in Moodle's or Canvas's export",
    )
    add("--column", metavar="TITLE", help="with --gradebook: the assignment in Canvas's export")
    add(
        "--code-weight",
        type=as_percentage,
        default=50.0,
        metavar="N",
        help="points for code, of 100 (default: 50)",
    )
    add("--gradescope", action="store_true", help="print results.json, for one hand-in")
    add(
        "--pass-mark", type=as_percentage, metavar="N", help="exit 1 if a mark is lower, or missing"
    )


def run(args: Namespace) -> int:
    refuse_stray_flags(args, FLAGS)
    options.refuse_two_formats(args)
    if getattr(args, "gradescope", False) and (args.json or args.csv):
        raise UsageError("choose just one of --gradescope, --csv and --json")
    if getattr(args, "gradebook", None) and (args.gradescope or not args.output):
        raise UsageError("--gradebook needs --output, and does not go with --gradescope")
    if getattr(args, "column", None) and not args.gradebook:
        raise UsageError("--column goes only with --gradebook")
    with tutoring("learn", args.action):
        if args.action == "report":
            from bulls_cows.cli.commands.learn.report import report

            return report(args)
        with open_runner(args) as runner:
            if args.action in ALWAYS_RUN_TESTS:
                runner.warm_up()  # pytest loads there while the tutor loads here.
            from bulls_cows.cli.commands.learn.learner import perform

            return perform(args, runner)
