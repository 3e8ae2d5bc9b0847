from textwrap import dedent

import pytest

from bulls_cows.tdd.running.outcome import Run, Status, TestId
from bulls_cows.tdd.verdicts.slip_kinds import SlipKind
from bulls_cows.tdd.verdicts.slips import SlipFinder
from tests.tdd.learn.learner import CODE, COUNTING, TESTS


def find_slips(source, ran=()):
    helper = b"def verify(x):\n    assert x"
    files = {TESTS: dedent(source).encode(), "tests/helper.py": helper, CODE: b""}
    run = Run({TestId(TESTS, name): Status.PASSED for name in ran}, {})
    return list(SlipFinder(files, [TESTS], [CODE], COUNTING.public_names).find_slips(run))


@pytest.mark.parametrize(
    ("source", "line", "kind"),
    [
        ("def test_a():\n    pass", 1, SlipKind.NO_ASSERT),
        ("def test_a():\n    f() == 1", 1, SlipKind.NO_ASSERT),
        ("def test_a():\n    return f() == 1", 1, SlipKind.NO_ASSERT),
        ("class TestA:\n    def test_a(self):\n        f() == 1", 2, SlipKind.NO_ASSERT),
        ("def test_a():\n    f()\n    assert True", 3, SlipKind.CONSTANT),
        ("def test_a():\n    f()\n    assert 1 + 1 == 2", 3, SlipKind.CONSTANT),
        ("def test_a():\n    assert (f(), 1)", 2, SlipKind.TUPLE),
        ("def test_a():\n    assert f()\ndef test_a():\n    assert g()", 3, SlipKind.SAME_NAME),
        (
            "def test_a():\n    assert f()\n    def test_b():\n        assert g()",
            3,
            SlipKind.NESTED,
        ),
        ("def check_a():\n    assert f()", 1, SlipKind.FUNCTION_NAME),
        ("def Test_a():\n    assert f()", 1, SlipKind.FUNCTION_NAME),
        ("class TestA:\n    def it_works(self):\n        assert f()", 2, SlipKind.FUNCTION_NAME),
        ("class Checks:\n    def test_a(self):\n        assert f()", 1, SlipKind.CLASS_NAME),
        ("class Checks(object):\n    def test_a(self): assert f()", 1, SlipKind.CLASS_NAME),
        (
            "class TestA:\n def __init__(s): f()\n def test_a(s): assert f()",
            1,
            SlipKind.CLASS_WITH_INIT,
        ),
        ("assert f() == 1", 1, SlipKind.ASSERT_OUTSIDE),
        ("with pytest.raises(ValueError):\n    f()", 1, SlipKind.ASSERT_OUTSIDE),
        ("def test_a():\n    assert f()\ntest_a()", 3, SlipKind.CALLS_A_TEST),
        ("def test_a():\n    assert f()\nprint(test_a())", 3, SlipKind.CALLS_A_TEST),
        ("class TestA:\n def test_a(s): assert f()\nTestA().test_a()", 3, SlipKind.CALLS_A_TEST),
        ("unittest.main(verbosity=2)", 1, SlipKind.STARTS_A_RUNNER),
        ("import pytest as p\np.main([])", 2, SlipKind.STARTS_A_RUNNER),
        ("from unittest import main\nmain()", 2, SlipKind.STARTS_A_RUNNER),
        ("def get_bulls_count(a, b):\n    return 0", 1, SlipKind.HIDES_THE_CODE),
        ("get_bulls_count = lambda a, b: 0", 1, SlipKind.HIDES_THE_CODE),
    ],
)
def test_a_test_that_proves_nothing_is_found(source, line, kind):
    [slip] = find_slips(source)
    assert slip.line.number == line
    assert slip.kind is kind


@pytest.mark.parametrize(
    "source",
    [
        "def test_a():\n    assert (f(), g()) == (1, 2)",
        "def test_a():\n    assert (f() == 1), 'why'",
        "def test_a():\n    with pytest.raises(ValueError):\n        f()",
        "def test_a():\n    if f():\n        assert False",
        "def test_a():\n    if f() != 1:\n        raise Exception('wrong')",
        "def test_a():\n    expect(f()).to(equal(1))",
        "def test_it_does_not_crash():\n    f()",
        "@pytest.mark.skip\ndef test_later():\n    pass",
        "class A(unittest.TestCase):\n    def test_a(self):\n        self.assertEqual(f(), 1)",
        "def inner():\n    assert f()\ndef outer():\n    inner()\ndef test_a():\n    outer()",
        "def test_a():\n    helper.verify(f())",
        "def unused_helper(x):\n    assert x",
        "def setup_function():\n    assert f()",
        "class TestA:\n def test_a(self): assert f()\nclass TestB:\n def test_a(self): assert g()",
        "class TestPrompt:\n    def __init__(self): f()",
        "@pytest.fixture\ndef test_data():\n    return 1",
        "def get_bulls_count(guess):\n    return module.get_bulls_count('1234', guess)",
        "get_bulls_count = module.get_bulls_count",
        "def test_a():\n    assert f()\nif __name__ == '__main__':\n test_a()\n unittest.main()",
        "def broken(:",  # pytest reports that one.
    ],
)
def test_other_ways_to_write_a_test_are_fine(source):
    assert find_slips(source) == []


def test_a_test_that_ran_has_no_wrong_name():
    assert find_slips("def should_count():\n    assert f()", ran=["should_count"]) == []


def test_a_test_is_told_from_its_namesake_in_another_class():
    source = b"class TestA:\n def test_a(s): assert f()\nclass TestB:\n def test_a(s): f()"
    finder = SlipFinder({TESTS: source}, [TESTS], [], [])
    assert finder.checks_nothing(TestId(TESTS, "TestB::test_a"))
    assert not finder.checks_nothing(TestId(TESTS, "TestA::test_a"))
    assert not finder.checks_nothing(TestId(TESTS, "TestHeir::test_a"))
