"""Run a command, and turn however it ends into an exit status. A traceback only on request."""

import os
import sys
from collections.abc import Sequence

from bulls_cows.cli.parser import FailureError, UsageError, parse
from bulls_cows.play.dialogue.commands import QuitError
from bulls_cows.play.dialogue.questions import GOODBYE
from bulls_cows.play.history import StorageError
from bulls_cows.solver.limit import TooManyCodesError
from bulls_cows.tdd.verdicts.directions import make_runnable
from bulls_cows.terminal.output import allow_any_text, flush_or_discard, has_reader_gone, warn
from bulls_cows.terminal.packages import MissingPackageError

DEBUG = "BULLS_COWS_DEBUG"
OK = 0
FAILED = 1
WRONG_ARGUMENTS = 2
INTERRUPTED = 130
READER_GONE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        return _complain("the output is closed", FAILED)
    allow_any_text(sys.stdout)
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except (UsageError, TooManyCodesError) as error:
        return _complain(str(error), WRONG_ARGUMENTS)
    except (FailureError, MissingPackageError, StorageError) as error:
        return _complain(str(error), FAILED)
    except KeyboardInterrupt:  # A second Ctrl-C, during the goodbye.
        return INTERRUPTED
    except OSError as error:
        flush_or_discard(sys.stdout)
        if has_reader_gone(error):
            return READER_GONE
        where = f": {error.filename!r}" if error.filename else ""
        return _complain(f"{error.strerror or error}{where}", FAILED)
    except Exception as error:
        if os.getenv(DEBUG):
            raise
        return _complain(f"this is a bug: {error!r}. To see where, set {DEBUG}=1", FAILED)
    return status


def _run(arguments: Sequence[str]) -> int:
    try:
        args = parse(arguments)
        return int(args.run(args) or OK)
    except SystemExit as stop:  # After --help and --version, or a signal.
        return int(stop.code or OK)
    except QuitError:
        print(f"\n{GOODBYE}")
        return OK
    except EOFError:
        print(GOODBYE)
        return OK
    except KeyboardInterrupt as stop:
        if stop.args:  # Not a game, so it may have been asked for JSON.
            print(f"\n{stop}", file=sys.stderr)
        else:
            print(GOODBYE)
        return INTERRUPTED


def _complain(message: str, status: int) -> int:
    warn(make_runnable(message))
    return status
