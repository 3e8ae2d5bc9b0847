"""How a worker reports. It writes each event at once, so a crash loses nothing before it."""

import io
import pickle
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from bulls_cows.running.outcome import Failure, Halt, Run, Status, Stop, TestId


@dataclass(frozen=True)
class Started:
    test: TestId


@dataclass(frozen=True)
class Ended:
    test: TestId
    status: Status


@dataclass(frozen=True)
class Reported:
    value: object  # From a job's probe.


@dataclass(frozen=True)
class RunEnded:
    """pytest has returned."""


Event = Started | Ended | Failure | Halt | Reported | RunEnded


class Journal:
    def __init__(self, path: Path) -> None:
        self._file = path.open("ab")

    def write(self, event: Event) -> None:
        self._file.write(pickle.dumps(event))
        self._file.flush()

    def close(self) -> None:
        self._file.close()


def read_run(journal: bytes, unfinished: Stop) -> Run:
    """Add up the events. If they break off without a word, `unfinished` is the reason."""
    run = Run({}, {})
    current = TestId()
    for event in _read_events(journal):
        match event:
            case Started():
                current = event.test
            case Ended():
                run.statuses[event.test] = event.status
                current = TestId()
            case Failure():
                run.failures.setdefault(event.test, event)
            case Reported():
                run.reports.append(event.value)
            case Halt():
                return replace(run, halt=replace(event, test=current))
            case RunEnded():
                return run
    return replace(run, halt=Halt(unfinished, current))


def _read_events(journal: bytes) -> Iterator[Event]:
    stream = io.BytesIO(journal)
    try:
        while True:
            yield pickle.load(stream)
    except (EOFError, pickle.UnpicklingError):
        return
