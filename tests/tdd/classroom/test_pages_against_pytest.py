"""What a feedback page says of tests passing, failing and costing nothing is so."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bulls_cows.tdd.classroom.feedback import write_page
from bulls_cows.tdd.learn.explaining.rules import state_rule
from bulls_cows.tdd.running.outcome import Status, TestId
from tests.plain_pytest import run_plain_pytest
from tests.tdd.classroom import exam
from tests.tdd.classroom.pupils import entry_for
from tests.tdd.classroom.zips import write

pytestmark = pytest.mark.slow

CHANGES_TO_THE_CODE = [
    *exam.SLIPS.values(),
    ("raise ValueError", "raise ValueError('walk')"),
    ("price = 3 + km", "price = min(3 + km, 50)"),
    ("return min(price, 50)", "return price"),
    ("return min", "min"),
    ("if night:", "if night"),
    (
        "    return",
        "    fare.rides = getattr(fare, 'rides', 0) + 1\n    price += fare.rides == 2\n    return",
    ),
    ("def fare", "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\ndef fare"),
    (exam.RIGHT, "def fare(km, night=False):\n    return 4\n"),
]
TESTS = [
    *exam.TESTS.values(),
    "def test_words():\n    with pytest.raises(ValueError, match='walk'):\n        fare(0)\n",
    "def test_long_night():\n    assert fare(90, True) == 50\n",
    "def test_tripled():\n    assert fare(2, True) == 15\n",
    "def test_guess():\n    assert fare(5) == -1\n",
    "def test_typo():\n    assert fair(1) == 4\n",
    "def test_twice():\n    assert fare(90) == 50\ndef test_twice():\n    assert fare(1) == 4\n",
]


def list_passing(code, tests):
    """Return whether each test that plain pytest has run has passed, by its name."""
    with TemporaryDirectory() as folder:
        files = exam.answer(code, tests) | {"pytest.ini": "[pytest]\npythonpath = ."}
        write(Path(folder), files)
        _, outcomes = run_plain_pytest(folder)
    return {name.split()[1]: status is Status.PASSED for name, status in outcomes.items()}


def read_names(page, lead):
    return [name for names in re.findall(rf"{lead}: (.*?)\. ", page) for name in names.split(", ")]


@settings(max_examples=25, deadline=None)
@given(
    changes=st.lists(st.sampled_from(CHANGES_TO_THE_CODE), max_size=3, unique=True),
    chosen=st.lists(st.sampled_from(TESTS), max_size=6, unique=True),
)
@example([CHANGES_TO_THE_CODE[4]], [TESTS[4]])
@example([CHANGES_TO_THE_CODE[4]], TESTS[:5])
@example([CHANGES_TO_THE_CODE[9]], TESTS[:2])
@example([CHANGES_TO_THE_CODE[10]], TESTS[:2])
@example([CHANGES_TO_THE_CODE[11]], TESTS[:2])
@example(CHANGES_TO_THE_CODE[5:7], TESTS[:6])
def test_a_page_agrees_with_plain_pytest_and_with_its_mark(marker, changes, chosen):
    code = exam.RIGHT
    for old, new in changes:
        code = code.replace(old, new, 1)
    tests = exam.IMPORTS + "".join(chosen)

    result = exam.mark(marker, exam.answer(code, tests))
    page = write_page(entry_for("Al", result, doubt=result.doubt), "1.0")

    rules = {
        state_rule(b"", TestId("", name)): has_passed
        for name, has_passed in list_passing(code, exam.ALL_TESTS).items()
    }
    on_own_code = list_passing(code, tests)
    on_right_code = list_passing(exam.RIGHT, tests)
    for rule in re.findall(r"fails the test of this rule: (.*)", page):
        assert rules[rule] is False
    for rule in re.findall(r"passes alone, but fails after \w+: (.*?\.) ", page):
        [test] = [
            text for text in exam.TESTS.values() if rule[:-1].lower() in text.replace("_", " ")
        ]
        assert rules[rule] is False
        assert list(list_passing(code, exam.IMPORTS + test).values()) == [True]
    for kept in re.findall(r"It (?:keeps|passes all) (\d+) of the", page):
        assert int(kept) == sum(rules.values())
        assert rules
    for name in read_names(page, "but failing on right code"):
        assert (on_own_code[name], on_right_code[name]) == (True, False)
    for name in read_names(page, "not passing on yours either"):
        assert (on_own_code.get(name, False), on_right_code[name]) == (False, False)
    for name in re.findall(r"Your own (\w+) is right, and fails", page):
        assert (on_own_code[name], on_right_code[name]) == (False, True)
    if "None of your tests held" in page:
        assert not any(on_right_code.values())
    if "cost you nothing" in page:
        assert result.tests.share_caught == 1
    assert ("yet to confirm" in page) is bool(result.doubt)
    assert rules or result.doubt
