import pytest

from bulls_cows.learn.runner import Runner
from tests.learn.learner import NO_BULLS, TESTS, files


def run(runner, tests, code=0):
    return runner.run(files(tests, code), [TESTS])


def test_each_run_sees_its_own_code_even_of_the_same_size_within_a_second(runner):
    code = "def get_bulls_count(a, b): return {}\nget_cows_count = None"
    runs = [run(runner, NO_BULLS, code.format(answer)) for answer in (0, 1, 0)]
    assert [outcomes[0].status for outcomes in runs] == ["passed", "failed", "passed"]


@pytest.mark.parametrize("conftest", ["conftest.py", "tests/conftest.py"])
def test_a_fixture_belongs_to_its_own_run_only(runner, conftest):
    source = "import pytest\n@pytest.fixture(scope='session')\ndef number(): return {}"
    tests = files("def test_a(number): assert number == 1")
    extras = [{conftest: source.format(1).encode()}, {conftest: source.format(2).encode()}, {}]
    errors = [runner.run(tests | extra, [TESTS])[0].error for extra in extras]
    assert errors == ["", "AssertionError", "FixtureLookupError"]


def test_the_same_files_draw_the_same_random_numbers():
    tests = """
        import random
        def test_a():
            assert not (random.random(), random.Random().random(), hash("a"))
    """
    with Runner() as first, Runner() as second:
        assert run(first, tests) == run(second, tests) == run(second, tests)


@pytest.mark.parametrize("body", ["pass", "print('x' * 1000)", "hoard.append([0] * 10_000_000)"])
def test_an_endless_loop_is_ended_and_the_next_run_works(body):
    tests = f"def test_spin():\n    hoard = []\n    while True: {body}\n    assert hoard"
    with Runner(deadline=1) as runner:
        [outcome] = run(runner, tests)
        assert outcome.error in ("Timeout", "MemoryError")
        assert (outcome.test, outcome.places[-1]) == ("test_spin", (TESTS, 4))
        assert len(outcome.printed) < 1000
        assert run(runner, NO_BULLS, 1)[0].status == "passed"


def test_the_parent_ends_a_worker_that_cannot_even_report():
    with Runner(deadline=0.5) as runner:
        [outcome] = run(runner, "def test_spin():\n    assert sum(range(10**15))")
    assert (outcome.test, outcome.error) == ("test_spin", "Timeout")


def test_a_worker_that_dies_is_a_failure(runner):
    [outcome] = run(runner, "import os\ndef test_exit():\n    os._exit(0)")
    assert (outcome.test, outcome.status, outcome.error) == ("test_exit", "failed", "Crash")
