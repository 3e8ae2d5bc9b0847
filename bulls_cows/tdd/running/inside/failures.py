"""Turn an exception that pytest caught into a Failure."""

import inspect
import re
import traceback
from collections.abc import Iterable
from importlib.metadata import PackageNotFoundError
from pathlib import Path
from types import FrameType

import pytest

from bulls_cows.tdd.running.outcome import Error, Failure, SourceLine, TestId

MAX_TEXT = 4000
# What a fake raises that takes its answers from an iterator, a list or tests/fakes.py.
OUT_OF_ANSWERS = ("StopIteration", "IndexError", "OutOfAnswersError")


def read_failure(test: TestId, error: BaseException, folder: Path) -> Failure:
    # pytest wraps what goes wrong in an import, and has no public name for the second wrapper.
    if type(error).__name__ in ("CollectError", "ConftestImportFailure"):
        error = error.__cause__ or error
    frames = list(traceback.walk_tb(error.__traceback__))
    places = [(frame.f_code.co_filename, number) for frame, number in frames]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    return Failure(
        test,
        _get_kind(error),
        tidy(_get_text(error), folder),
        get_lines(places, folder)[-20:],
        subject=_get_subject(error),
        unanswered=_find_unanswered(error, [frame for frame, _ in frames], folder),
    )


def get_lines(places: Iterable[tuple[str, int | None]], folder: Path) -> tuple[SourceLine, ...]:
    """Keep the places that are in the folder. Between two lines, a frame has no number."""
    return tuple(
        SourceLine(Path(file).relative_to(folder).as_posix(), number)
        for file, number in places
        if number and Path(file).is_relative_to(folder)
    )


def tidy(text: str, folder: Path) -> str:
    """Take out what differs from run to run: the path of the copy, and addresses in memory."""
    text = re.sub(rf"{re.escape(str(folder))}[/\\]", "", text).replace(str(folder), ".")
    text = re.sub(r" at 0x[0-9A-Fa-f]+", "", text)
    if len(text) > MAX_TEXT:  # Hypothesis puts its example at the end.
        return f"{text[: MAX_TEXT // 2]}...\n...{text[-MAX_TEXT // 2 :]}"
    return text


def _get_text(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return "".join(traceback.format_exception_only(error)).rstrip()


def _get_kind(error: BaseException) -> Error:
    match error:
        case AssertionError() | pytest.fail.Exception():
            return Error.ASSERTION
        case IndentationError():
            return Error.INDENTATION
        case SyntaxError():
            return Error.SYNTAX
        case NameError():
            return Error.UNKNOWN_NAME
        case ModuleNotFoundError() if not isinstance(error, PackageNotFoundError):
            return Error.UNKNOWN_MODULE
        case AttributeError() if str(error).startswith("'NoneType' object has no attribute"):
            return Error.ATTRIBUTE_OF_NONE
        case OSError() if "reading from stdin while output is captured" in str(error):
            return Error.KEYBOARD
        case SystemExit():
            return Error.EXIT
    return Error.OTHER


def _get_subject(error: BaseException) -> str:
    if isinstance(error, NameError | ImportError | AttributeError):
        return error.name or ""
    return ""


def _find_unanswered(error: BaseException, frames: list[FrameType], folder: Path) -> str | None:
    """Return the question, if the code called a test's fake, and that had no answer left."""
    modules = [str(frame.f_globals.get("__name__")) for frame in frames]
    in_the_code = [module.partition(".")[0] == "mygame" for module in modules]
    if type(error).__name__ not in OUT_OF_ANSWERS or not any(in_the_code) or in_the_code[-1]:
        return None
    fake = frames[-1]
    if modules[-1] != "unittest.mock" and not Path(fake.f_code.co_filename).is_relative_to(folder):
        return None
    names, more, _, values = inspect.getargvalues(fake)
    arguments = [*map(values.get, names), *values.get(more or "", ())]
    return next((argument for argument in arguments if isinstance(argument, str)), "")
