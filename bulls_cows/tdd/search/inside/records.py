"""The records that are sent to the search in a worker, and back."""

from dataclasses import dataclass, field

from bulls_cows.tdd.running.job import Edit


@dataclass
class Recording:
    """The calls that a project's tests make, and what the code then passes to its own functions."""

    scripts: list[str] = field(default_factory=list)  # The repr of each.
    imports: dict[str, str] = field(default_factory=dict)  # For each name in them, its import.
    arguments: dict[str, list[str]] = field(default_factory=dict)  # Reprs, by "function.parameter".


@dataclass(frozen=True)
class Target:
    """A statement: to be run, or, with an edit, to be told from its mutant."""

    file: str
    first_line: int
    last_line: int
    edit: Edit | None = None

    def holds(self, other: "Target") -> bool:
        return self.file == other.file and self.first_line <= other.first_line <= self.last_line


@dataclass(frozen=True)
class Request:
    """What one worker is to search for, with the recording to start from."""

    scripts: list[str]
    imports: dict[str, str]
    modules: dict[str, str]  # The name of each file of code, or "" if no test imports it.
    words: list[str]  # The names that the tests use.
    targets: list[Target]
    arguments: dict[str, list[str]] = field(default_factory=dict)
    wants_crashes: bool = False
    wants_few: bool = False  # Then it stops as soon as it has some good witnesses.
    most_steps: int = 0  # For each target.


@dataclass(frozen=True)
class Example:
    call: str  # An expression to evaluate in the target's module.
    yours: str
    bugged: str | None


@dataclass(frozen=True)
class Witness:
    """The parts of a test that passes on the code."""

    names: list[str]  # For the test, the best first.
    imports: list[str]  # A statement for each name.
    body: list[str]
    bugged: str  # What the mutant does in its place, such as: gives 3
    example: Example | None
    penalty: float  # The higher it is, the less the test is like the user's own.
    lines: dict[str, list[int]] = field(default_factory=dict)  # Those that it runs, by file.


@dataclass(frozen=True)
class Crash:
    file: str
    line: int
    imports: list[str]
    body: list[str]
    error: str  # It is empty if the call did not end.


@dataclass(frozen=True)
class Answer:
    """There is one for each target in turn. A last one, with the crashes, marks the end."""

    witness: Witness | None = None
    tries: int = 0
    obstacle: str = ""  # Why there is no witness, if that is known.
    crashes: tuple[Crash, ...] | None = None


@dataclass(frozen=True)
class Question:
    steps: str  # The statements that come first.
    expression: str
    name: str  # Of the last function that it calls.
    is_own: bool  # The tests themselves make this call.
    call: str = ""  # The steps and the expression, as briefly as they can be written.
    imports: str = ""
    test: str = ""  # The body of one that expects the solution's answer.


@dataclass(frozen=True)
class Quiz:
    imports: dict[str, str]
    questions: list[Question]


@dataclass(frozen=True)
class Reply:
    text: str
    key: str  # It is the same for values that a test would take as equal.
    equals_anything: bool = False
