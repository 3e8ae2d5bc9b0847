"""The quick tests pin which runs an experiment asks for. The slow ones show that those suffice."""

from dataclasses import replace
from textwrap import dedent

import pytest

from bulls_cows.tdd.mutation.experiment import Experiment
from bulls_cows.tdd.mutation.hunt import Fate
from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.running.job import Job, Probe, Variant
from bulls_cows.tdd.running.outcome import Stop, TestId
from bulls_cows.tdd.search.inside.records import Survey, SurveyedTest
from tests.tdd.mutation.fakes import FakeRunner, in_a, is_unchanged, list_tests

FILES = {
    "a.py": b"BIG = True\ndef f():\n    return True\ndef g():\n    return True\n",
    "test_a.py": b"def test_first(): ...\ndef test_f(): ...\ndef test_last(): ...",
}
ON_IMPORT, IN_F, NEVER_RUN = plant("a.py", FILES["a.py"])
FIRST, OF_F, LAST = map(in_a, ["test_first", "test_f", "test_last"])
COLLECTION = SurveyedTest(TestId(), {"a.py": {1, 2, 4}})


def make_survey(seconds=1.0, is_unsteady=False, **more):
    """Only test_f calls f, and no test calls g."""
    of_f = SurveyedTest(OF_F, {"a.py": {3}, "b.py": {5}}, "", seconds, is_unsteady)
    return Survey([COLLECTION, SurveyedTest(FIRST), of_f, SurveyedTest(LAST)], **more)


def begin(survey=None, **rules):
    runner = FakeRunner(lambda job: [survey or make_survey()], **rules)
    return Experiment(Job(FILES, ("-q",), is_confined=False), ["a.py"], runner)


def get_catch(experiment, mutant):
    catch = experiment.hunt([mutant])[mutant].catch
    return catch and catch.test


def list_selections(experiment, mutant):
    """Return the tests of each run that the mutant gets. An empty selection stands for all."""
    experiment.hunt([mutant])
    return [job.variant.only for job in experiment.runner.jobs if not is_unchanged(job)]


def test_the_tests_are_watched_once_with_more_time_and_run_once_as_they_are():
    jobs = begin().runner.jobs
    assert [(job.probe, job.limits.test_seconds) for job in jobs] == [
        (Probe("bulls_cows.tdd.search.inside.survey", '["a.py"]'), 50),
        (None, 5),
    ]


def test_every_run_is_confined_and_does_without_what_is_slow():
    job = begin().job
    assert job == Job(FILES, ("-q", "--no-cov", "--assert=plain"), shrink=False, is_confined=True)


def test_no_later_run_goes_back_to_what_is_slow():
    experiment = begin(make_survey(is_unsteady=True), test_f=is_unchanged)
    experiment.hunt([IN_F])
    assert {job.arguments for job in experiment.runner.jobs} == {experiment.job.arguments}


def test_the_progress_of_both_rounds_is_shown():
    rounds = []
    begin().hunt([IN_F], lambda work: rounds.append(len(work)) or work)
    assert rounds == [1, 1]


@pytest.mark.parametrize(
    ("rule", "arguments"),
    [
        (lambda job: True, ("-q", "--no-cov", "--assert=plain")),
        (lambda job: "--assert=plain" not in job.arguments, ("-q", "--no-cov")),
    ],
)
def test_pytest_rewrites_the_asserts_only_if_the_tests_need_that(rule, arguments):
    experiment = begin(test_f=rule)
    assert (experiment.clean_run.is_clean, experiment.job.arguments) == (True, arguments)


@pytest.mark.parametrize("outcome", [False, Stop.DEADLINE])
def test_a_survey_has_not_seen_all_if_a_test_does_not_bear_being_watched(outcome):
    assert not begin(test_f=lambda job: not job.probe or outcome).survey.has_seen_all


def test_an_unsteady_test_may_fail_while_it_is_watched():
    assert begin(
        make_survey(is_unsteady=True), test_f=lambda job: not job.probe
    ).survey.has_seen_all


def test_without_a_report_nothing_is_known():
    assert Experiment(Job(FILES), ["a.py"], FakeRunner()).survey == Survey(has_seen_all=False)


def test_the_lines_that_ran_are_known_by_file():
    assert begin().get_lines_run("a.py") == {1, 2, 3, 4}


def test_the_tests_that_reach_some_lines_come_in_their_order():
    assert begin().find_reaching("a.py", range(3, 6)) == [TestId(), OF_F]


def test_a_test_that_passes_and_fails_is_flaky_and_left_out():
    experiment = begin(
        make_survey(0, is_unsteady=True), test_f=lambda job: job.variant.seed != "23"
    )
    assert (experiment.flaky, list(experiment.clean_run.statuses)) == ([OF_F], [FIRST, LAST])


def test_a_test_that_draws_and_fails_only_the_first_time_is_flaky():
    experiment = begin(test_f=lambda job: job.variant.seed.isdigit())
    experiment.runner.drawing.append(OF_F)
    assert experiment.flaky == [OF_F]


@pytest.mark.parametrize("passes", [True, False])
def test_an_unsteady_test_that_always_ends_the_same_way_is_not_flaky(passes):
    assert begin(make_survey(is_unsteady=True), test_f=lambda job: passes).flaky == []


@pytest.mark.parametrize(
    ("seconds", "is_unsteady", "repeats"), [(0.1, True, 24), (0.2, True, 3), (0.1, False, 0)]
)
def test_only_an_unsteady_test_is_repeated_and_a_slow_one_less_often(seconds, is_unsteady, repeats):
    experiment = begin(make_survey(seconds, is_unsteady))
    assert experiment.flaky == []
    assert [job.variant.only for job in experiment.runner.jobs if job.variant.seed.isdigit()] == [
        (OF_F,)
    ] * repeats


def test_a_mutant_on_a_line_that_never_runs_survives_without_a_run():
    assert begin(test_f=is_unchanged).hunt([NEVER_RUN]) == {NEVER_RUN: Fate()}


def test_it_gets_its_run_if_the_line_may_run_unseen():
    assert get_catch(begin(make_survey(has_seen_all=False), test_f=is_unchanged), NEVER_RUN) == OF_F


def test_a_variant_stops_at_a_failure_and_has_twice_the_time_of_the_slowest_test_and_a_bit():
    assert begin().get_variant(IN_F) == Variant(IN_F.edit, IN_F.swap, (), (), True, 2.5)


def test_with_no_times_to_go_by_a_variant_keeps_the_limit_of_the_job():
    assert begin(Survey()).get_variant(IN_F).test_seconds == 0


@pytest.mark.parametrize("doubt", [{"called_on_import": {"a.py": {2}}}, {"has_seen_all": False}])
def test_a_function_that_may_be_called_on_import_is_not_swapped(doubt):
    assert begin(make_survey(**doubt)).get_variant(IN_F).swap is None


def test_a_mutant_that_the_reaching_tests_catch_needs_no_others():
    assert list_selections(begin(test_f=is_unchanged), IN_F) == [(OF_F,)]


def test_nor_does_one_with_which_they_do_not_end():
    experiment = begin(test_f=lambda job: is_unchanged(job) or Stop.DEADLINE)
    assert list_selections(experiment, IN_F) == [(OF_F,)]


def test_a_mutant_that_they_miss_gets_all_the_tests():
    assert get_catch(begin(test_last=is_unchanged), IN_F) == LAST


@pytest.mark.parametrize("mutant", [IN_F, ON_IMPORT])
def test_a_test_that_fails_only_for_want_of_another_catches_nothing(mutant):
    assert get_catch(begin(test_f=lambda job: FIRST in list_tests(job)), mutant) is None


def test_a_mutant_that_acts_on_import_first_gets_the_one_file_that_uses_its_module_most():
    survey = make_survey()
    survey.tests[1] = SurveyedTest(FIRST, {"a.py": {3}})
    survey.tests.insert(1, SurveyedTest(TestId("test_b.py", "test_b"), {"a.py": {3}}))
    assert list_selections(begin(survey, test_f=is_unchanged), ON_IMPORT) == [(FIRST, OF_F)]


def test_a_test_that_draws_is_tried_again_even_if_it_was_not_among_the_first():
    experiment = begin(test_last=is_unchanged)
    experiment.runner.drawing.append(LAST)
    assert get_catch(experiment, IN_F) == LAST


@pytest.mark.parametrize(
    ("survey", "mutant"),
    [
        (make_survey(has_seen_all=False), ON_IMPORT),
        (make_survey(seconds=0.09), IN_F),
        (Survey([COLLECTION, make_survey().tests[2]]), IN_F),
        (Survey([SurveyedTest(TestId(), {"a.py": {3}}), *make_survey().tests[1:]]), IN_F),
    ],
    ids=["other processes", "few and quick", "all reach it", "the collection reaches it"],
)
def test_all_the_tests_run_at_once_where_a_selection_is_no_help(survey, mutant):
    assert list_selections(begin(survey), mutant) == [()]


@pytest.mark.parametrize(
    ("count", "seconds", "first"), [(12, 0, ()), (13, 0, (OF_F,)), (3, 0.1, (OF_F,))]
)
def test_more_than_twelve_tests_or_a_tenth_of_a_second_are_worth_a_selection(count, seconds, first):
    survey = make_survey(seconds)
    survey.tests += [SurveyedTest(in_a(f"test_{number}")) for number in range(count - 3)]
    assert list_selections(begin(survey), IN_F)[0] == first


def test_the_deadline_of_a_selection_goes_by_its_own_tests():
    survey = make_survey()
    survey.tests[1] = replace(survey.tests[1], seconds=30)
    experiment = begin(survey, test_f=is_unchanged)
    experiment.hunt([IN_F])
    assert [job.variant.test_seconds for job in experiment.runner.jobs if job.variant.edit] == [2.5]


@pytest.mark.parametrize(
    ("rules", "catch"),
    [
        ({"test_f": is_unchanged}, OF_F),
        ({"test_f": lambda job: is_unchanged(job) or job.variant.seed == "again"}, None),
        (
            {
                "test_f": lambda job: is_unchanged(job) or job.variant.seed == "again",
                "test_last": is_unchanged,
            },
            LAST,
        ),
    ],
)
def test_a_test_that_draws_catches_a_mutant_only_if_it_does_with_another_seed_too(rules, catch):
    experiment = begin(**rules)
    experiment.runner.drawing.append(OF_F)
    assert get_catch(experiment, IN_F) == catch


@pytest.fixture
def try_bugs(runner, monkeypatch):
    """Call it with code and tests, to get the name of the test that catches each bugged line."""
    monkeypatch.setattr(
        "bulls_cows.tdd.mutation.experiment.FEW_TESTS", 0
    )  # As in a larger project.

    def try_bugs(code, tests):
        files = {"a.py": dedent(code).encode(), "test_a.py": dedent(tests).encode()}
        experiment = Experiment(Job(files, origin="project"), ["a.py"], runner)
        fates = experiment.hunt(plant("a.py", files["a.py"]))
        return {
            mutant.edit.new.strip(): fate.catch and fate.catch.test.name
            for mutant, fate in fates.items()
            if not fate.halt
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
