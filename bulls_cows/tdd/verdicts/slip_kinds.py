"""The slips: mistakes in a test that pytest lets pass, or reports without their cause."""

from dataclasses import dataclass
from enum import Enum

from bulls_cows.tdd.running.outcome import SourceLine

_COMPARE = "Compare what your code returns with what you expect: `assert a == b`."
_LET_PYTEST = "Delete that line: pytest runs the tests by itself."


class SlipKind(Enum):
    """What it means, and what to do."""

    ASSERT_OUTSIDE = (
        "This check is outside any test, so pytest does not count it.",
        "Indent it under a line `def test_...():`.",
    )
    SAME_NAME = (
        "There are two tests named {}, and Python keeps only the last.",
        "Give each a name of its own.",
    )
    CLASS_NAME = (
        "pytest never looks inside {}: its name must start with Test.",
        "Rename the class.",
    )
    CLASS_WITH_INIT = (
        "pytest skips the class {}, because it has an __init__.",
        "Rename `__init__` to `setup_method`, which pytest calls before each test.",
    )
    FUNCTION_NAME = ("pytest never runs {}: a test's name must start with test_.", "Rename it.")
    NESTED = (
        "{} is indented inside another test, so it never runs.",
        "Move its `def` to the left edge.",
    )
    TUPLE = ("With brackets and a comma, an assert always passes.", _COMPARE)
    CONSTANT = ("This assert never looks at your code.", _COMPARE)
    NO_ASSERT = ("{} has no assert, so it proves nothing.", _COMPARE)
    CALLS_A_TEST = ("The file calls {} itself. Do not call a test.", _LET_PYTEST)
    STARTS_A_RUNNER = (
        "{}() starts a second test run, while pytest is loading the file.",
        'Delete that line, or put it under `if __name__ == "__main__":`.',
    )
    HIDES_THE_CODE = (
        "The test file defines its own {}, which hides the import of your code.",
        "Code goes in a file of its own. Take this definition out of the test file.",
    )
    FINISHED_GAME = (
        "This imports the finished game. Your own code is in mygame.",
        "Import from `mygame`.",
    )
    AFTER_THE_RAISE = (
        "{} checks several things under one `raises`, at {place}. "
        "Whatever comes after the call that raises never runs.",
        "Give each call a `with` of its own.",
    )
    AFTER_THE_RETURN = (
        "The line {place} comes after a `return`, so it never runs.",
        "Delete the `return` above it, or the line itself.",
    )
    DEFINED_TWICE = (
        "{} is defined twice, so the first one, at {place}, never runs.",
        "Delete one of the two.",
    )


@dataclass(frozen=True)
class Slip:
    """A mistake in a test that pytest lets pass, with its place and the words for it."""

    kind: SlipKind
    line: SourceLine
    name: str = ""  # Of the function or class.

    @property
    def meaning(self) -> str:
        words: str = self.kind.value[0]
        return words.format(self.name, place=f"{self.line.file}:{self.line.number}")

    @property
    def advice(self) -> str:
        return self.kind.value[1]
