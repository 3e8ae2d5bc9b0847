"""What a survey finds out, as it is sent from the worker to the tutor."""

from dataclasses import dataclass, field

from bulls_cows.tdd.running.outcome import TestId


@dataclass
class SurveyedTest:
    test: TestId  # The first stands for the collection of all, and has no name.
    lines: dict[str, set[int]] = field(default_factory=dict)  # Those that it runs, by file.
    seconds: float = 0.0
    may_be_flaky: bool = False  # It uses a clock, a thread or chance.


@dataclass
class Survey:
    tests: list[SurveyedTest] = field(default_factory=list)
    modules: dict[str, str] = field(default_factory=dict)  # For each imported file, its name.
    called_on_import: dict[str, set[int]] = field(default_factory=dict)  # Functions, by first line.
    has_seen_all: bool = True  # Code may have run in another process, or under another tracer.
    imported_elsewhere: dict[str, str] = field(default_factory=dict)  # For a file, which instead.
