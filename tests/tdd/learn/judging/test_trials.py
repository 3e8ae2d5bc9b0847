import pytest

from tests.tdd.learn.learner import CODE, COUNTING, NO_BULLS, TESTS, files, get_suite


def get_trials(contents):
    return get_suite(runner=None, contents=contents).trials


def test_a_save_of_the_code_leaves_the_runs_on_the_lessons_code_as_they_were():
    before = get_trials(files(NO_BULLS, code=0))
    after = get_trials(files(NO_BULLS, code=1))
    assert before.on_correct_versions() == after.on_correct_versions()


def test_the_learners_settings_cannot_reach_the_lessons_tests():
    paths = ("conftest.py", "tests/conftest.py", "pytest.toml", "data.txt")
    mine = dict.fromkeys(paths, b"# Mine.")
    job = get_trials(files(NO_BULLS) | mine).of_rules(COUNTING)
    assert [path for path in job.files if job.files[path] == b"# Mine."] == ["data.txt"]
    assert TESTS not in job.files


@pytest.mark.slow
def test_a_helper_of_the_learners_own_can_be_imported_from_the_lessons_code(runner):
    code = COUNTING.get_code()[CODE].decode() + "def double(n): return 2 * n\n"
    tests = """
        from mygame.get_bulls_and_cows_count import double
        def test_a():
            assert double(1) == 2
    """
    trials = get_suite(runner, files(tests, code)).trials

    run = trials.run(trials.after_step(0))

    assert run.is_clean
    assert run.statuses


@pytest.mark.slow
def test_after_a_halt_the_other_tests_are_still_heard(runner):
    tests = """
        import os
        def test_a():
            os._exit(0)
        def test_none():
            assert get_bulls_count("1234", "5678") == 0
    """
    trials = get_suite(runner, files(tests)).trials

    halted, rest = trials.run_to_the_end(trials.after_step(0))

    assert halted.halt.test.name == "test_a"
    assert [test.name for test in rest.failures] == ["test_none"]
