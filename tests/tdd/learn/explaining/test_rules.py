import pytest

from bulls_cows.tdd.learn.explaining.rules import show_breach, show_rule_test, state_rule
from bulls_cows.tdd.learn.judging.findings import BreaksRule
from bulls_cows.tdd.running.outcome import Error, Failure, SourceLine, TestId

SOURCE = b'''class TestOld:
    def test_edge(self):
        """Another class's."""
class TestAge:
    @slow
    def test_edge(self):
        """18 is of age.

        Not 17."""
        assert is_adult(
            18)
        assert not is_adult(17)
'''


def fail(name, line=10, subtest=""):
    lines = (SourceLine("t.py", line),)
    return Failure(TestId("t.py", name), Error.ASSERTION, "assert False", lines, subtest=subtest)


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("TestAge::test_edge[18]", "18 is of age."),
        ("test_a_VIP_gets_in", "A VIP gets in."),
        ("Case::testAChildIsUnder18", "A child is under 18."),
        ("test_2", "The lesson's test_2 must pass."),
    ],
)
def test_a_rule_is_the_tests_docstring_or_else_its_name(name, rule):
    assert state_rule(SOURCE, TestId("t.py", name)) == rule


def test_a_test_is_shown_up_to_the_end_of_the_statement_that_failed():
    lines = show_rule_test(SOURCE, fail("TestAge::test_edge"))

    assert lines[0] == "def test_edge(self):"
    assert lines[-2:] == ["    assert is_adult(", "        18)"]


@pytest.mark.parametrize(
    ("failure", "case"),
    [(fail("TestAge::test_edge[18]"), "[18]"), (fail("test_a", subtest="(n=1)"), "(n=1)")],
)
def test_the_case_is_named(failure, case):
    assert show_rule_test(SOURCE, failure)[-1] == f"The case: {case}"


def test_a_long_test_is_cut_in_the_middle():
    source = b"def test_a():\n" + b"    step()\n" * 20 + b"    assert done()\n"

    lines = show_rule_test(source, fail("test_a", line=22))

    assert lines == ["def test_a():", "    ...", *["    step()"] * 5, "    assert done()"]


@pytest.mark.parametrize("is_worded", [True, False])
def test_only_a_rule_that_does_not_name_its_input_is_shown(is_worded):
    broken = BreaksRule(fail("TestAge::test_edge"), SOURCE, "adult", is_worded)
    assert ("is_adult(" not in show_breach(broken, {})) is is_worded
