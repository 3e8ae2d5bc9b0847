import sys

import pytest

from bulls_cows.tdd.kata.check import check, explain_run
from bulls_cows.tdd.running.outcome import Error, Failure, Halt, Run, Status, Stop, TestId
from bulls_cows.tdd.verdicts.verdict import Light
from tests.tdd.kata.projects import (
    FAILING,
    GREEN,
    IMPORT,
    LEAP,
    PASSING,
    THREE_SLIPS,
    as_project,
)

TESTS = IMPORT + PASSING
UNITTEST = f"""{IMPORT}import unittest
class Years(unittest.TestCase):
    def test_2024(self):
        self.assertTrue(is_leap(2024))
"""
LAYOUTS = {
    "flat": GREEN,
    "package": {"leap/__init__.py": LEAP, "tests/test_leap.py": TESTS},
    "src": {"src/leap.py": LEAP, "tests/test_a.py": TESTS, "tox.ini": "[pytest]\npythonpath=src"},
    "unittest": {"leap.py": LEAP, "leap_test.py": UNITTEST},
    "own names": {
        "leap.py": LEAP,
        "specs/check_leap.py": TESTS.replace("test_", "should_"),
        "pytest.ini": "[pytest]\npython_files=check_*.py\npython_functions=should\ntestpaths=specs",
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS)
def test_passing_tests_are_green_in_any_layout(runner, layout):
    checked = check(as_project(LAYOUTS[layout]), runner)
    assert checked.verdict.message == "Green: 1 test passes."
    assert checked.verdict.passed
    assert checked.slips == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tests", "light", "words"),
    [
        (TESTS + FAILING, Light.RED, "Red: 1 of 2 tests fails."),
        (THREE_SLIPS + FAILING, Light.RED, "1 of 3 tests fails."),
        ("from leap import days", Light.RED, "leap has no days yet."),
        ("import leap\ndef test_a():\n    assert leap.days()", Light.RED, "fails. leap has no"),
        (f"import moon_phases\n{TESTS}", Light.AMBER, sys.executable),
        (THREE_SLIPS, Light.AMBER, "2 tests pass, but"),
        ("", Light.AMBER, "no test so far"),
        ("def test_a(:", Light.AMBER, "Python cannot read this line"),
        ("def test_a(moon):\n    assert moon", Light.AMBER, "from a plugin"),
        (f"import pytest\n@pytest.mark.skip\n{PASSING}", Light.AMBER, "Every test is skipped"),
        (f"{TESTS}def test_smoke():\n    is_leap(1)", Light.GREEN, "2 tests pass."),
    ],
)
def test_the_light_follows_from_the_run_and_the_slips(runner, tests, light, words):
    verdict = check(as_project(GREEN | {"test_leap.py": tests}), runner).verdict
    assert verdict.light is light
    assert verdict.passed is (light is Light.GREEN)
    assert words in verdict.message


def test_a_failing_test_outweighs_a_missing_package_and_a_halt():
    one, other = TestId("test_leap.py", "test_a"), TestId("test_leap.py", "test_b")
    failures = {
        one: Failure(one, Error.UNKNOWN_MODULE, "No module", subject="requests"),
        other: Failure(other, Error.ASSERTION, "assert False"),
    }
    verdict = explain_run(Run({}, failures, Halt(Stop.CRASH)), as_project(GREEN))
    assert verdict.light is Light.RED
    assert "cut short" in verdict.message


@pytest.mark.parametrize(
    ("halt", "words"),
    [
        (Halt(Stop.DEADLINE), "after 20 seconds"),
        (Halt(Stop.RUN_LIMIT), "over 300 seconds"),
        (Halt(Stop.PYTEST, text="error: unrecognized arguments: --moon"), sys.executable),
    ],
)
def test_a_halt_is_amber_and_names_its_cause(halt, words):
    verdict = explain_run(Run({}, {}, halt), as_project(GREEN))
    assert verdict.light is Light.AMBER
    assert words in verdict.message


def test_a_clean_run_needs_no_explaining():
    assert explain_run(Run({TestId("a.py", "a"): Status.PASSED}, {}), as_project(GREEN)) is None


def test_an_empty_project_is_told_where_a_test_goes():
    assert "`test_something.py`" in explain_run(Run({}, {}), as_project({})).advice


@pytest.mark.slow
def test_tests_that_pytest_does_not_collect_are_to_be_renamed_and_not_written_again(runner):
    checked = check(as_project({"leap.py": LEAP, "tests.py": TESTS}), runner)
    assert checked.verdict.advice.startswith("Give `tests.py` a name")


@pytest.mark.slow
def test_a_package_that_asks_for_its_own_version_is_not_told_to_write_a_module(runner):
    code = f"from importlib.metadata import version\nversion('py-leap')\n{LEAP}"
    checked = check(as_project(GREEN | {"leap.py": code}), runner)
    assert "No package metadata was found for py-leap" in checked.verdict.details
    assert "not written" not in checked.verdict.message
