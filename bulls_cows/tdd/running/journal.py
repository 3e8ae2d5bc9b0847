"""Read a worker's journal. A user's code could have written it, so it is only ever data."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec

from bulls_cows.tdd.running.outcome import Failure, Halt, Run, Settings, Status, Stop, TestId


@dataclass(frozen=True)
class Event:
    """A line of the journal, which has one or two of these."""

    fork: int | None = None  # What follows is about that one.
    settings: Settings | None = None
    started: TestId | None = None
    ended: Status | None = None
    drew: bool = False
    failure: Failure | None = None
    denial: str = ""
    command: str = ""
    report: Any = None
    halt: Halt | None = None
    finished: bool = False  # pytest has returned.
    disk_is_full: bool = False  # The host sends this in place of the journal.


DECODER = msgspec.json.Decoder(Event)


def read_run(journal: bytes) -> Run:
    own: list[Event] = []
    forks: dict[int, list[Event]] = {}
    events = own
    for event in map(_decode, filter(None, journal.split(b"\n"))):
        if event.fork is not None:
            events = forks.setdefault(event.fork, [])
        events.append(event)
    return replace(_add_up(own), forks={number: _add_up(forks[number]) for number in forks})


def _add_up(events: list[Event]) -> Run:
    run = Run({}, {})
    current = TestId()
    for event in events:
        if event.settings:
            run = replace(run, settings=event.settings)
        elif event.started:
            current = event.started
        elif event.ended:
            run.statuses[current] = event.ended
            run.drawing.extend([current] if event.drew else [])
            current = TestId()
        elif event.failure:
            run.failures.setdefault(event.failure.test, event.failure)
        elif event.denial:
            run.denials.append(event.denial)
        elif event.command:
            run.commands.append(event.command)
        elif event.report is not None:
            run.reports.append(event.report)
        elif event.halt:
            return replace(run, halt=replace(event.halt, test=current))
        elif event.disk_is_full:
            return replace(run, met_a_full_disk=True)
        elif event.finished:
            return run
    return replace(run, halt=Halt(Stop.CRASH, current))


def _decode(line: bytes) -> Event:
    """A worker that is killed may leave half a line."""
    try:
        return DECODER.decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return Event()
