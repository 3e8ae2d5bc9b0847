import pytest

from tests.tdd.classroom.exam import (
    ALL_TESTS,
    IMPORTS,
    MODULE,
    RIGHT,
    TEST_FILE,
    TESTS,
    answer,
    mark,
)

pytestmark = pytest.mark.slow

CODE = RIGHT.replace("ValueError", "ValueError('walk')") + "def cap(n):\n    return min(n, 50)\n"
ONE_TEST = IMPORTS + TESTS["day"]
LOST = {
    "Python keeps only the last": "def test_a():\n    assert fare(90) == 50\n" * 2,
    "never runs check_most": "def check_most():\n    assert fare(90) == 50\n",
    "Only a test through `fare`": (
        "from mygame.fare import cap\ndef test_cap():\n    assert cap(90) == 50\n"
    ),
    "test_0_km_is_refused was left out": TESTS["none"].replace("Error", "Error, match='walk'"),
    "test_a ends in an error": "def test_a():\n    assert fair(90) == 50\n",
    "as most of the tests do": (TESTS["most"] + TESTS["night"]).replace("==", "!="),
    "test_a was skipped": "@pytest.mark.skip\ndef test_a():\n    assert fare(90) == 50\n",
    "pytest cannot load": "def test_a()\n    assert fare(90) == 50\n",
}


@pytest.mark.parametrize("words", LOST)
def test_a_test_that_was_lost_puts_the_bugs_that_got_through_in_doubt(marker, words):
    doubt = mark(marker, answer(CODE, ONE_TEST + LOST[words])).doubt

    assert words in doubt
    assert f"See {TEST_FILE}:" in doubt


@pytest.mark.parametrize("words", list(LOST)[:4])
def test_it_does_not_matter_if_the_other_tests_catch_every_bug(marker, words):
    lost = LOST[words].replace("test_0_km", "test_no_km")

    result = mark(marker, answer(CODE, ALL_TESTS + lost))

    assert (result.mark, result.doubt) == (100, "")


@pytest.mark.parametrize(
    "tests", [ONE_TEST, ONE_TEST + "def test_a():\n    assert fare(90) == 7\n", IMPORTS, ""]
)
def test_few_tests_or_wrong_ones_are_a_plain_cause(marker, tests):
    assert mark(marker, answer(tests=tests)).doubt == ""


@pytest.mark.parametrize(
    ("path", "more"),
    [
        ("tests/test_fare.py.txt", {}),
        ("old/test_fare.py", {}),
        ("tests/test_more.py", {TEST_FILE: ONE_TEST}),
    ],
)
def test_a_file_of_tests_that_was_not_run_is_named(marker, path, more):
    tests = ALL_TESTS + ("def (" if more else "")

    assert f"See {path}:1." in mark(marker, {MODULE: RIGHT, path: tests} | more).doubt


def test_a_method_with_the_name_of_a_helper_is_no_test_of_that_helper(marker):
    code = RIGHT + "def count(): ...\n"
    tests = ONE_TEST + "DAY = [fare(1)]\ndef test_a():\n    assert DAY.count(4) == 1\n"

    assert mark(marker, answer(code, tests)).doubt == ""
