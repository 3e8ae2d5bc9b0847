"""Rebuild the game test first, with a tutor that checks your tests.

With no action, it checks your work whenever you save.
"""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace

from bulls_cows.cli import options
from bulls_cows.cli.parser import FailureError, UsageError
from bulls_cows.common.packages import require
from bulls_cows.running.errors import TutorError
from bulls_cows.running.runner import Runner
from bulls_cows.terminal.signals import exit_on_signals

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
# Each flag, with the actions that have it.
FORMATS = {"json": ("check", "hunt", "list", "report"), "csv": ("report",)}
ALWAYS_RUN_TESTS = (None, "check", "hunt")


def add_arguments(parser: ArgumentParser) -> None:
    subparsers = parser.add_subparsers(dest="action", metavar="ACTION", title="actions")
    actions = {
        name: subparsers.add_parser(name, help=summary, description=summary)
        for name, summary in ACTIONS.items()
    }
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
    # A flag works before the action and after it. There it has no default, which would undo it.
    options.add_colour_option(parser)
    for action in actions.values():
        options.add_colour_option(action, default=SUPPRESS)
    for flag, names in FORMATS.items():
        summary = f"print {flag.upper()}"
        parser.add_argument(
            f"--{flag}", action="store_true", help=f"with {', '.join(names)}: {summary}"
        )
        for name in names:
            actions[name].add_argument(
                f"--{flag}", action="store_true", default=SUPPRESS, help=summary
            )


def _add_marking_options(parser: ArgumentParser) -> None:
    options.add_output_option(parser)
    add = parser.add_argument
    add("--feedback", type=options.as_path, metavar="FOLDER", help="write a page for each pupil")
    add("--gradescope", action="store_true", help="print results.json, for one hand-in")
    add("--pass-mark", type=_as_mark, metavar="N", help="exit 1 if a mark is lower, or missing")


def _as_mark(text: str) -> float:
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) or float(text) > 100:
        raise ArgumentTypeError(f"must be a number from 0 to 100, not {text!r}")
    return float(text)


def run(args: Namespace) -> int:
    for flag, names in FORMATS.items():
        if getattr(args, flag) and args.action not in names:
            raise UsageError(f"--{flag} goes only with: {', '.join(names)}")
    options.refuse_two_formats(args)
    if getattr(args, "gradescope", False) and (args.json or args.csv):
        raise UsageError("choose just one of --gradescope, --csv and --json")
    require("learn", "pytest", "pytest-cov", "hypothesis", "psutil", extra="learn")
    require("learn", "rich", "platformdirs")
    try:
        with exit_on_signals(), Runner() as runner:
            if args.action in ALWAYS_RUN_TESTS:
                runner.warm_up()  # pytest loads there while the tutor loads here.
            return _perform(args, runner)
    except TutorError as error:
        raise FailureError(str(error)) from None


def _perform(args: Namespace, runner: Runner) -> int:
    """The tutor loads only now, since pytest has a head start to use meanwhile."""
    if args.action == "report":
        from bulls_cows.cli.commands.learn.report import report

        return report(args, runner)
    if args.action == "verify":
        from bulls_cows.cli.commands.learn.verify import verify

        return verify(args, runner)
    from bulls_cows.cli.commands.learn.learner import perform

    return perform(args, runner)
