"""The result of a check, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

CUT = "(Press t for the whole task.)"


class Light(StrEnum):
    """The colour of a check."""

    RED = auto()  # A test fails on the learner's code.
    GREEN = auto()
    AMBER = auto()  # There are no tests, or they cannot run.


@dataclass(frozen=True)
class Verdict:
    passed: bool
    message: str
    details: str = ""  # To be shown as it is, line by line.
    advice: str = ""  # The one thing to do next, in Markdown.
    light: Light = Light.AMBER
    has_shown_red: bool = False  # A test of the lesson has failed as it should.
    is_unfinished: bool = False  # Green in an open lesson, whose code has further to go.
    is_idle: bool = False  # There is no test so far, and nothing else to say.


@dataclass(frozen=True)
class Page:
    where: str
    task: str  # Markdown, as are the advice, the intro and the hint.
    advice: str
    verdict: Verdict | None = None
    intro: str = ""
    hint: str = ""
    lights: Sequence[Light] = ()
    explains_lights: bool = True
    is_task_last: bool = False  # Any verdict then stands right under the heading.
    cut_note: str = CUT  # It stands in for the end of a task that does not fit.


@dataclass(frozen=True)
class Cause:
    meaning: str
    advice: str = ""
