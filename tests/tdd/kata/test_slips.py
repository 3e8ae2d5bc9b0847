import pytest

from bulls_cows.tdd.kata.slips import list_slips
from bulls_cows.tdd.running.outcome import Run, Settings, Status, TestId
from tests.tdd.kata.projects import GREEN, IMPORT, PASSING, THREE_SLIPS, as_project

TESTS = "test_leap.py"


def find(sources, *passed, skipped=(), **more):
    statuses = {TestId(TESTS, name): Status.PASSED for name in passed}
    statuses |= {TestId(TESTS, name): Status.SKIPPED for name in skipped}
    return list_slips(as_project(GREEN | sources, **more), Run(statuses, {}))


def test_all_the_slips_are_listed_at_once_with_the_certain_ones_first():
    slips = find({TESTS: THREE_SLIPS}, "test_only_calls", "test_twice")
    assert [slip.test for slip in slips] == ["test_twice", "check_misnamed", "test_only_calls"]
    assert slips[0].text.startswith("test_leap.py:9: There are two tests named test_twice")


@pytest.mark.parametrize(
    ("source", "test", "loses_a_check"),
    [
        ("def test_a():\n    f() == 1", "test_a", True),
        ("def test_a():\n    assert (f(), 1)", "test_a", True),
        ("class Checks:\n    def test_b(self):\n        assert f()", "Checks", True),
        ("@pytest.mark.slow\ndef tset_b():\n    assert f()", "tset_b", True),
        ("@then('it works')\ndef works(x):\n    assert x", "works", False),
        ("class Checks(Base):\n    def test_b(self):\n        assert f()", "Checks", False),
        ("def test_a():\n    import leap", "test_a", False),
        ("def test_a():\n    f()\n    assert True", "test_a", False),
        ("def test_a():\n    return\n    assert f()", "test_a", False),
        ("assert f()", TESTS, False),
        (f"{IMPORT}def is_leap(year):\n    return True", "is_leap", False),
    ],
)
def test_only_a_check_that_is_surely_lost_is_certain(source, test, loses_a_check):
    [slip] = find({TESTS: source}, "test_a")
    assert slip.test == test
    assert slip.loses_a_check is loses_a_check


def test_a_helper_hides_no_code_that_its_file_does_not_import():
    assert find({TESTS: f"def is_leap(year):\n    return True\n{PASSING}"}, "test_2024") == []


def test_a_skipped_test_is_listed_once_for_all_its_cases():
    [slip] = find({}, skipped=["test_2024[1]", "test_2024[2]"])
    assert "test_2024 is skipped" in slip.text
    assert not slip.loses_a_check


@pytest.mark.parametrize(
    ("path", "places", "reason", "loses_a_check"),
    [
        ("leap_tests.py", (), "its name is not like test_*.py or *_test.py", True),
        ("more/tests.py", (), "its name", False),
        ("years.py", (), "its name", False),
        ("more/test_b.py", ("test_leap.py",), "its testpaths are only", False),
        ("test_b.py", (), "its settings leave them out", False),
    ],
)
def test_a_file_that_pytest_does_not_collect_is_a_slip(path, places, reason, loses_a_check):
    [slip] = find({path: PASSING}, "test_2024", settings=Settings(testpaths=places))
    assert slip.test == path
    assert reason in slip.text
    assert slip.loses_a_check is loses_a_check


def test_a_file_of_tests_that_another_imports_is_no_slip():
    sources = {"tests/shared.py": PASSING, TESTS: "from tests.shared import *"}
    assert find(sources, "test_2024") == []


def test_the_second_test_of_a_name_may_have_a_slip_of_its_own():
    same_name, no_assert = find({TESTS: f"{PASSING}def test_2024():\n    f()"}, "test_2024")
    assert "two tests named" in same_name.text
    assert "has no assert" in no_assert.text
