"""What happened to one test, as the worker reports it."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Outcome(NamedTuple):
    status: str  # running, passed, skipped or failed
    file: str = ""
    test: str = ""  # Empty if a file could not be loaded.
    error: str = ""  # The exception's name, or Timeout or Crash.
    message: str = ""
    places: Sequence[tuple[str, int]] = ()  # Files and lines of the traceback, innermost last.
    printed: str = ""

    @property
    def function(self) -> str:
        return self.test.partition("[")[0].rpartition("::")[2]

    @property
    def is_assertion(self) -> bool:
        return self.error in ("AssertionError", "Failed")  # pytest.raises ends in Failed.


def decode(fields: list[Any]) -> Outcome:
    outcome = Outcome(*fields)
    return outcome._replace(places=[(path, line) for path, line in outcome.places])


def get_failures(outcomes: Sequence[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if outcome.status == "failed"]
