"""Tell by its name whether a file holds tests."""

import re
from pathlib import PurePosixPath

from bulls_cows.tdd.running.outcome import Settings

TEST_FOLDERS = ("tests", "test")
# test_leap.py, leap_tests.py, tests.py, test1.py and TestLeap.py, but not testimonials.py.
NAMED_FOR_TESTS = re.compile(r"([Tt]ests?([^a-z].*)?|TESTS?(_.*)?|.*_(unit)?[Tt]ests?)\.py")


def is_named_for_tests(path: str) -> bool:
    """Return whether a person would take it for a file of tests."""
    return bool(NAMED_FOR_TESTS.fullmatch(PurePosixPath(path).name))


def is_collected_by_default(path: str) -> bool:
    """Return whether pytest would, with no settings."""
    return Settings().has_test_name(path)
