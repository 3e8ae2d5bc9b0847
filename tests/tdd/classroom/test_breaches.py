import pytest

from bulls_cows.tdd.classroom.marking import Marker
from tests.tdd.classroom.exam import RIGHT, answer, mark
from tests.tdd.learn.three_files import load_lesson

pytestmark = pytest.mark.slow

SHARED_LIST = """
--- lesson.md
`best`, `total` and `first`
--- mygame/adult.py
def best(ages):
    return max(ages)
def total(ages):
    return sum(ages)
def first(ages):
    return ages[0]
--- tests/test_adult.py
import pytest
from mygame.adult import best, first, total
AGES = [4, 9, 2]
@pytest.fixture
def top():
    return best(AGES)
def test_best(top):
    assert top == 9
def test_total(top):
    assert total(AGES) == 15
def test_first():
    assert first(AGES) == 4
"""
THE_REST = "def total(ages):\n    return sum(ages)\ndef first(ages):\n    return ages[0]\n"


@pytest.fixture(scope="module")
def shared(runner, tmp_path_factory):
    return Marker(load_lesson(tmp_path_factory.mktemp("lesson"), SHARED_LIST, runner), runner)


def test_a_rule_that_passes_alone_is_blamed_on_the_test_before_it(shared):
    code = "def best(ages):\n    ages.sort()\n    return ages[-1]\n" + THE_REST

    result = mark(shared, {"mygame/adult.py": code})

    [loss] = result.code.losses
    assert "passes alone, but fails after test_best" in loss.reason
    assert "first(" not in loss.details
    assert result.doubt.startswith("A rule fails only after test_best.")


def test_no_rule_is_said_to_fail_for_a_stub_that_a_fixture_calls(shared):
    code = mark(shared, {"mygame/adult.py": "def best(ages):\n    return 0\n" + THE_REST}).code

    assert (code.kept, code.breaches) == (1, ())


def test_a_rule_whose_test_never_ends_is_not_said_to_fail(marker):
    code = "import pytest\n" + RIGHT.replace("raise ValueError", "pytest.skip()")

    [loss] = mark(marker, answer(code)).code.losses

    assert "does not come to its end: 0 km is refused." in loss.reason
