"""The quick tests use a runner that only pretends. The slow ones use real code."""

from textwrap import dedent

import pytest

from bulls_cows.tdd.mutation.baseline import take_baseline
from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.mutation.selection import try_mutants
from bulls_cows.tdd.running.job import Job
from tests.tdd.mutation.experiments import (
    FIRST,
    IN_F,
    LAST,
    NEVER_RUN,
    OF_F,
    ON_IMPORT,
    begin,
    make_survey,
)
from tests.tdd.mutation.fakes import is_unchanged, list_tests


def get_catch(baseline, mutant):
    catch = try_mutants(baseline, [mutant])[mutant].catch
    return catch and catch.test


def fails_by_luck(job):
    return is_unchanged(job) or job.variant.seed == "again"


def test_a_mutant_on_a_line_that_never_runs_survives():
    assert get_catch(begin(test_f=is_unchanged), NEVER_RUN) is None


def test_it_gets_its_run_if_the_line_may_run_unseen():
    assert get_catch(begin(make_survey(has_seen_all=False), test_f=is_unchanged), NEVER_RUN) == OF_F


@pytest.mark.parametrize("mutant", [IN_F, ON_IMPORT])
def test_a_mutant_that_the_reaching_tests_catch_needs_no_others(mutant):
    assert get_catch(begin(test_first=is_unchanged, test_f=is_unchanged), mutant) == OF_F


def test_a_mutant_that_they_miss_gets_all_the_tests():
    assert get_catch(begin(test_last=is_unchanged), IN_F) == LAST


@pytest.mark.parametrize("mutant", [IN_F, ON_IMPORT])
def test_a_test_that_fails_only_for_want_of_another_catches_nothing(mutant):
    assert get_catch(begin(test_f=lambda job: FIRST in list_tests(job)), mutant) is None


@pytest.mark.parametrize(
    ("rules", "catch"),
    [
        ({"test_f": is_unchanged}, OF_F),
        ({"test_f": fails_by_luck}, None),
        ({"test_f": fails_by_luck, "test_last": is_unchanged}, LAST),
    ],
)
def test_a_test_that_draws_catches_a_mutant_only_if_it_does_with_another_seed_too(rules, catch):
    assert get_catch(begin(drawing=[OF_F], **rules), IN_F) == catch


@pytest.fixture
def try_bugs(runner, monkeypatch):
    """Call it with code and tests, to get the name of the test that catches each bugged line."""
    monkeypatch.setattr("bulls_cows.tdd.mutation.selection.FEW_TESTS", 0)  # As in a larger project.

    def try_bugs(code, tests):
        files = {"a.py": dedent(code).encode(), "test_a.py": dedent(tests).encode()}
        baseline = take_baseline(Job(files, origin="project"), ["a.py"], runner)
        results = try_mutants(baseline, plant("a.py", files["a.py"]))
        return {
            mutant.edit.new.strip(): result.catch and result.catch.test.name
            for mutant, result in results.items()
            if not result.halt
        }

    return try_bugs


@pytest.mark.slow
def test_a_real_bug_is_caught_by_the_test_that_fails(try_bugs):
    caught_by = try_bugs("BIG = True\nSMALL = True", "from a import *\ndef test_x(): assert BIG")
    assert caught_by == {"BIG = False": "test_x", "SMALL = False": None}


@pytest.mark.slow
def test_a_bug_that_loops_for_ever_is_left_out(try_bugs):
    code = "def f(items):\n while items: items.pop()"
    assert try_bugs(code, "from a import f\ndef test_x(): f([1])") == {}


@pytest.mark.slow
def test_a_bug_is_caught_by_a_test_that_only_gets_its_result_from_a_cache(try_bugs):
    code = "import functools\n@functools.cache\ndef is_open():\n return True"
    tests = """
        from a import is_open
        def test_fills_the_cache(): is_open()
        def test_reads_the_cache(): assert is_open()
    """
    assert try_bugs(code, tests) == {"return False": "test_reads_the_cache"}


@pytest.mark.slow
def test_a_test_that_needs_an_earlier_one_does_not_catch_a_bug_by_running_alone(try_bugs):
    tests = """
        from a import is_open
        done = []
        def test_prepares(): done.append(1)
        def test_needs_that(): is_open(); assert done
    """
    assert try_bugs("def is_open():\n return True", tests) == {"return False": None}


@pytest.mark.slow
def test_a_bug_in_a_function_that_is_called_on_import_takes_effect(try_bugs):
    code = "def is_open():\n return True\ndef is_shut():\n return False\n"
    code += "OPEN, SHUT = is_open(), is_shut()"
    tests = "import a\ndef test_open(): assert a.OPEN\ndef test_shut(): assert not a.SHUT"
    assert try_bugs(code + "\nUNUSED = True", tests) == {
        "return False": "test_open",
        "return True": "test_shut",
        "UNUSED = False": None,
    }


@pytest.mark.slow
def test_a_test_that_fails_at_random_catches_nothing(try_bugs):
    tests = """
        import random, a
        def test_by_chance(): assert a.is_open() and random.random() < 0.5
        def test_steady(): a.is_open()
    """
    assert try_bugs("def is_open():\n return True", tests) == {"return False": None}


@pytest.mark.slow
def test_a_test_that_draws_at_random_and_is_sure_to_fail_catches_its_bug(try_bugs):
    tests = "import random, a\ndef test_any(): assert a.is_open(random.random())"
    assert try_bugs("def is_open(_):\n return True", tests) == {"return False": "test_any"}


@pytest.mark.slow
def test_code_that_runs_only_in_another_process_gets_its_bugs_tried(try_bugs):
    tests = "import subprocess, sys\n"
    tests += "def test_x(): assert subprocess.call([sys.executable, 'a.py']) == 3"
    assert try_bugs("import sys\ncode = 3\nsys.exit(code)", tests) == dict.fromkeys(
        ["code = 4", "code = 2", "pass"], "test_x"
    )


@pytest.mark.slow
def test_tests_that_need_pytests_own_messages_catch_nothing_by_accident(try_bugs):
    tests = """
        import a, pytest
        def test_x():
            with pytest.raises(AssertionError, match="1 == 2"):
                assert 1 == 2
    """
    assert try_bugs("UNUSED = True", tests) == {"UNUSED = False": None}
