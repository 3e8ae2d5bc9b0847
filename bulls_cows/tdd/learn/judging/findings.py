"""All that a check can find. explaining/ has the words for each."""

from dataclasses import dataclass
from enum import Enum, auto

from bulls_cows.tdd.learn.course.bugs import Bug
from bulls_cows.tdd.learn.judging.tangles import Tangle
from bulls_cows.tdd.running.outcome import Failure, Halt, Leftover, TestId
from bulls_cows.tdd.verdicts.slip_kinds import Slip
from bulls_cows.tdd.verdicts.verdict import Light


@dataclass(frozen=True)
class Red:
    failure: Failure | None  # None if the learner's code passes the new test already.
    needs_more: bool = False  # The lesson's code for this step does not pass that test.
    is_confirmed: bool = True  # The test has passed on the lesson's code.
    kept: Leftover | None = None  # The test passes alone, and the code keeps this between calls.


@dataclass(frozen=True)
class Green:
    pass


@dataclass(frozen=True)
class Catch:
    bug: Bug
    test: TestId | None  # None if the bug got through.

    @property
    def caught_by(self) -> str | None:
        return self.test.label if self.test else None


@dataclass(frozen=True)
class Hunted:
    """A hunt has been run. This has each bug, with the test that caught it if one did."""

    catches: list[Catch]

    @property
    def caught(self) -> int:
        return sum(catch.test is not None for catch in self.catches)

    @property
    def is_complete(self) -> bool:
        return self.caught == len(self.catches)


@dataclass(frozen=True)
class MissingFile:
    path: str
    look_alike: str = ""  # A file of the learner's with nearly that name.


@dataclass(frozen=True)
class MissingName:
    """A function or class that the lesson's checks call."""

    path: str
    name: str


@dataclass(frozen=True)
class Halted:
    halt: Halt
    on_lessons_code: bool = False
    is_lessons_test: bool = False


@dataclass(frozen=True)
class CannotLoad:
    failure: Failure
    is_lessons_test: bool = False


@dataclass(frozen=True)
class NoTest:
    """No test counts. If there are some that do not, remarks say why."""

    path: str


@dataclass(frozen=True)
class Disputed:
    """A test fails on correct code: it is wrong, or goes beyond the lesson."""

    failure: Failure
    passes_on_own_code: bool
    passes_on_one_version: bool
    may_go_further: bool = False


@dataclass(frozen=True)
class Lucky:
    """On correct code, a test passes with one seed and fails with another."""

    failure: Failure


@dataclass(frozen=True)
class NotNeeded:
    """No test shows the need for this step."""

    path: str
    passing: list[TestId]  # Those in that file which pass without this step.
    failure: Failure | None = None  # Of a right test that is about something else.


@dataclass(frozen=True)
class FalseRed:
    """Without this step a test fails, but by an error of its own."""

    failure: Failure


@dataclass(frozen=True)
class TooEarly:
    """A right test fails, and would still fail with the lesson's code for this step."""

    failure: Failure


@dataclass(frozen=True)
class FailsOwnTest:
    """A red that is no news. The fields are those of Red."""

    failure: Failure
    is_confirmed: bool = True
    kept: Leftover | None = None


@dataclass(frozen=True)
class FailsInCompany:
    """A test fails after the others, and passes alone."""

    failure: Failure


@dataclass(frozen=True)
class FailsElsewhere:
    """A test fails that is not of this lesson."""

    failure: Failure


@dataclass(frozen=True)
class FailsLessonsTest:
    failure: Failure
    source: bytes


@dataclass(frozen=True)
class BreaksRule:
    failure: Failure
    source: bytes
    lesson: str
    is_worded: bool = True  # The test's own message names the input.


@dataclass(frozen=True)
class HelperAtFault:
    """A test fails because of another lesson's code."""

    path: str
    cause: "Finding"
    is_certain: bool = True  # The cause is a rule of its own lesson. If not, it is that test.
    is_shown_by_a_test: bool = False  # One of the learner's, for the helper's own lesson.


@dataclass(frozen=True)
class NotAProperty:
    test: TestId


@dataclass(frozen=True)
class Unfinished:
    """In an open lesson, all is green so far. Only a hint tells which rule is still broken."""

    failure: Failure
    source: bytes
    is_worded: bool = True


@dataclass(frozen=True)
class NoBrokenRule:
    pass


@dataclass(frozen=True)
class ChangedTooSoon:
    """Inherited code was changed before tests held it in place."""

    path: str


@dataclass(frozen=True)
class ChangesBehaviour:
    failure: Failure


@dataclass(frozen=True)
class StillTangled:
    tangle: Tangle


@dataclass(frozen=True)
class Untangled:
    pass


@dataclass(frozen=True)
class NotReproduced:
    """No test shows the reported bug."""


@dataclass(frozen=True)
class FixedTooSoon:
    test: TestId


Met = Red | Green | Unfinished | NoBrokenRule | Untangled
OpenFinding = (
    Unfinished
    | NoBrokenRule
    | ChangedTooSoon
    | ChangesBehaviour
    | StillTangled
    | Untangled
    | NotReproduced
    | FixedTooSoon
)
Finding = (
    Red
    | Green
    | Hunted
    | MissingFile
    | MissingName
    | Halted
    | CannotLoad
    | Slip
    | NoTest
    | Disputed
    | Lucky
    | NotNeeded
    | FalseRed
    | TooEarly
    | FailsOwnTest
    | FailsInCompany
    | FailsElsewhere
    | FailsLessonsTest
    | BreaksRule
    | HelperAtFault
    | NotAProperty
    | OpenFinding
)


class RemarkKind(Enum):
    """What is worth a word, but stops nobody."""

    BEYOND = auto()
    LUCKY = auto()
    SKIPPED = auto()
    CHECKS_NOTHING = auto()
    OUTSIDE_TESTS = auto()
    UNUSUAL_NAME = auto()
    BUG_NEVER_ENDED = auto()
    RED_ELSEWHERE = auto()


@dataclass(frozen=True)
class Remark:
    kind: RemarkKind
    subject: str  # A test or a file.


@dataclass(frozen=True)
class CheckResult:
    """What a check has found: the one finding that decides it, and any remarks."""

    finding: Finding
    remarks: tuple[Remark | Slip, ...] = ()
    light: Light | None = None  # A hunt alone has none, since it does not run the learner's code.

    @property
    def passed(self) -> bool:
        if isinstance(self.finding, Hunted):
            return self.finding.is_complete
        return isinstance(self.finding, Met)

    @property
    def has_shown_red(self) -> bool:
        """Whether a test of this lesson has failed as it should, so that code is to be written."""
        return isinstance(self.finding, Red) and self.finding.failure is not None


class NotMetError(Exception):
    """Ends a check at the first thing that is wrong."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding
