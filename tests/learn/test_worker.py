import pytest

from tests.learn.learner import TESTS, files


@pytest.mark.parametrize("call", ["input('Guess? ')", "sys.stdin.read()"])
def test_reading_the_keyboard_fails_at_once(runner, call):
    [outcome] = runner.run(files(f"import sys\ndef test_a():\n    assert {call}"), [TESTS])
    assert outcome.error == "KeyboardUsedError"


def test_writing_straight_to_the_output_does_not_disturb_the_reports(runner):
    tests = "import os\ndef test_a():\n    assert os.write(1, b'noise\\n')"
    assert [outcome.status for outcome in runner.run(files(tests), [TESTS])] == ["passed"]


def test_hypothesis_draws_the_same_examples_each_time(runner):
    tests = """
        from hypothesis import given, strategies as st
        drawn = []
        @given(st.integers())
        def test_a(number):
            drawn.append(number)
        def test_b():
            assert False, sum(drawn)
    """
    first, second = (runner.run(files(tests), [TESTS]) for _ in range(2))
    assert first[1].message == second[1].message
