"""Find out what confinement has kept a test from doing."""

import json
import re

from bulls_cows.tdd.running.inside.crossing import Journal
from bulls_cows.tdd.running.job import Order

# The kernel tells nobody but the program that it refuses, which then says one of these.
REFUSAL = r"(?m)^.*(Permission denied|Operation not permitted|unable to open database).*"


class Denials:
    """Collects the operations that confinement has denied, and tells them apart by test."""

    def __init__(self, order: Order, journal: Journal) -> None:
        self._journal = journal
        self._confinement = order.confinement
        self._notes = order.notes
        self._read = 0
        self.start_test()

    def start_test(self) -> None:
        self._denials: list[str] = []
        self._is_beyond_the_hook = bool(self._confinement.readable)

    def collect(self, said: str = "") -> tuple[str, ...]:
        """Pass the hook's notes on, and return this test's. `said` is the words of a failure."""
        events = self._read_notes()
        self._is_beyond_the_hook |= any("command" in event for event in events)
        self._denials += [event["denial"] for event in events if "denial" in event]
        if self._is_beyond_the_hook and not self._denials and (words := re.search(REFUSAL, said)):
            self._denials.append(f"do what the system refused ({words[0].strip()[-200:]})")
            events.append({"denial": self._denials[-1]})
        for event in events:
            self._journal.write(**event)
        return tuple(self._denials)

    def _read_notes(self) -> list[dict[str, str]]:
        if not self._confinement.is_on or self._notes.stat().st_size == self._read:
            return []
        news = self._notes.read_bytes()[self._read :]
        self._read += len(news)
        return list(map(json.loads, news.splitlines()))
