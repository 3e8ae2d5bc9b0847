"""For a lesson's rules.py, which finds this file beside it: check a call, and name its input."""

import re
from collections.abc import Callable, Sequence
from copy import deepcopy

MOST_TURNS_SHOWN = 4
NOT_GIVEN = object()

WantedError = BaseException | type[BaseException]


def expect(
    function: Callable[..., object],
    *arguments: object,
    gives: object = NOT_GIVEN,
    raises: WantedError | None = None,
) -> None:
    """The function gets copies, so the message shows the input as it was.

    `raises=ValueError` accepts any message, and `raises=ValueError("Too long.")` only that one.
    """
    if gives is not NOT_GIVEN and raises is None:
        _expect_value(function, arguments, gives)
    elif gives is NOT_GIVEN and raises is not None and issubclass(_get_kind(raises), BaseException):
        _expect_error(function, arguments, raises)
    else:
        raise TypeError("expect takes either gives=VALUE or raises=ERROR, as in raises=ValueError")


def expect_no_memory(function: Callable[..., object], *calls: tuple[object, ...]) -> None:
    """Make the calls twice over. Each must end as it did before, whether rightly or wrongly.

    This belongs in a lesson's first test. Code that remembers would fail a later one on an input
    that it gets right when the learner tries it alone.
    """
    outcomes = [_write_outcome(function, arguments) for arguments in calls]
    for arguments, first in zip(calls, outcomes, strict=True):
        if (second := _write_outcome(function, arguments)) != first:
            call = _write_call(function, arguments)
            raise AssertionError(f"{call}\n  first {first}\n  and on a later call {second}")


def tell_turns(typed: Sequence[str]) -> str:
    """Say what a player typed. Of a long dialogue, say only how it ended."""
    if len(typed) <= MOST_TURNS_SHOWN:
        return f"the player typed {list(typed)}"
    last = list(typed[-MOST_TURNS_SHOWN:])
    return f"in turns {len(typed) - len(last) + 1} to {len(typed)} the player typed {last}"


def _expect_value(
    function: Callable[..., object], arguments: tuple[object, ...], gives: object
) -> None:
    try:
        result = _call(function, arguments)
    except (Exception, SystemExit) as error:
        error.add_note(f"{_write_call(function, arguments)} should give {gives!r}")
        raise
    if result != gives or result == NOT_GIVEN:  # An object may claim to equal anything.
        call = _write_call(function, arguments)
        raise AssertionError(f"{call}\n  should give {gives!r}\n  and it gave {result!r}")


def _expect_error(
    function: Callable[..., object], arguments: tuple[object, ...], raises: WantedError
) -> None:
    kind = _get_kind(raises)
    message = "" if raises is kind else str(raises)
    name = repr(raises) if message else kind.__name__
    wanted = f"{_write_call(function, arguments)}\n  should raise {name}"
    try:
        result = _call(function, arguments)
    except (Exception, SystemExit) as error:
        if isinstance(error, kind) and message in ("", str(error)):
            return
        error.add_note(wanted)
        raise
    raise AssertionError(f"{wanted}\n  and it gave {result!r}")


def _get_kind(error: WantedError) -> type[BaseException]:
    return error if isinstance(error, type) else type(error)


def _call(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    return function(*[deepcopy(value) if isinstance(value, list) else value for value in arguments])


def _write_call(function: Callable[..., object], arguments: tuple[object, ...]) -> str:
    name = getattr(function, "__name__", "the function")
    return f"{name}({', '.join(map(repr, arguments))})"


def _write_outcome(function: Callable[..., object], arguments: tuple[object, ...]) -> str:
    """An object's address in memory is left out, since it is no part of the answer."""
    try:
        outcome = f"gave {_call(function, arguments)!r}"
    except (Exception, SystemExit) as error:
        outcome = f"raised {error!r}"
    return re.sub(r" at 0x\w+", "", outcome)
