from dataclasses import replace

import pytest

from bulls_cows.tdd.running.runner import Runner
from tests.tdd.learn.learner import job

pytestmark = pytest.mark.slow

PROPERTY = """
    from hypothesis import given, strategies as st
    drawn = []
    @given(st.integers(), st.text())
    def test_a(number, text):
        drawn.append((number, text))
    def test_b():
        assert not hash(repr(drawn))
"""


def get_texts(runner, first):
    """Run it twice. An option that changes nothing keeps the first result from being reused."""
    second = replace(first, arguments=("--no-header",))
    runs = [runner.run(first), runner.run(second)]
    return [failure.text for run in runs for failure in run.failures.values()]


def test_the_same_files_draw_the_same_numbers(runner):
    tests = """
        import random
        def test_a():
            random.seed()
            assert False, (random.random(), random.Random().random(), hash("a"))
    """
    first, second = get_texts(runner, job(tests))
    assert first == second


def test_the_shared_seed_does_not_decide_what_a_new_generator_draws(runner):
    tests = """
        import random
        def draw():
            random.seed(4)
            return random.Random().random()
        def test_a():
            assert draw() != draw()
    """
    assert runner.run(job(tests)).is_clean


def test_hypothesis_remembers_nothing_of_other_runs(runner):
    before, _ = get_texts(runner, job(PROPERTY))
    code_with_constants = "get_bulls_count = get_cows_count = 'a constant', 987654321"

    runner.run(job(PROPERTY, code_with_constants))

    after, _ = get_texts(runner, job(f"{PROPERTY}    # Again."))
    assert before == after


def test_the_unicode_table_lasts_from_one_command_to_the_next(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with Runner() as runner:
        runner.run(job(PROPERTY))
    assert list(tmp_path.rglob("charmap*"))
