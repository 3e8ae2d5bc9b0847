import pytest

from bulls_cows.tdd.mutation.baseline import take_baseline
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.outcome import Stop, TestId
from tests.tdd.mutation.experiments import FILES, FIRST, IN_F, LAST, OF_F, begin, make_survey
from tests.tdd.mutation.fakes import FakeRunner


def test_every_run_is_confined():
    assert all(job.is_confined for job in begin().runner.jobs)


def test_tests_that_need_pytests_rewritten_asserts_get_them():
    assert begin(test_f=lambda job: "--assert=plain" not in job.arguments).clean_run.is_clean


@pytest.mark.parametrize("outcome", [False, Stop.DEADLINE])
def test_a_survey_has_not_seen_all_if_a_test_does_not_bear_being_traced(outcome):
    assert not begin(test_f=lambda job: not job.probe or outcome).survey.has_seen_all


def test_a_test_that_may_be_flaky_may_fail_while_it_is_traced():
    baseline = begin(make_survey(may_be_flaky=True), test_f=lambda job: not job.probe)
    assert baseline.survey.has_seen_all


def test_without_a_report_nothing_is_known():
    assert not take_baseline(Job(FILES), ["a.py"], FakeRunner()).survey.has_seen_all


def test_the_lines_that_ran_are_known_by_file():
    assert begin().get_lines_run("a.py") == {1, 2, 3, 4}


def test_the_tests_that_reach_some_lines_come_in_their_order():
    assert begin().find_reaching("a.py", range(3, 6)) == [TestId(), OF_F]


def test_a_test_that_passes_and_fails_is_flaky_and_left_out():
    baseline = begin(make_survey(0, may_be_flaky=True), test_f=lambda job: job.variant.seed != "1")
    assert (baseline.flaky, list(baseline.clean_run.statuses)) == ([OF_F], [FIRST, LAST])


def test_a_test_that_draws_and_fails_only_the_first_time_is_flaky():
    assert begin(drawing=[OF_F], test_f=lambda job: job.variant.seed.isdigit()).flaky == [OF_F]


@pytest.mark.parametrize("passes", [True, False])
def test_a_test_that_always_ends_the_same_way_is_not_flaky(passes):
    assert begin(make_survey(may_be_flaky=True), test_f=lambda job: passes).flaky == []


def test_on_a_mutant_a_test_has_more_time_than_it_took_when_it_was_traced():
    assert begin(make_survey(seconds=30)).get_variant(IN_F).test_seconds > 30


@pytest.mark.parametrize("doubt", [{"called_on_import": {"a.py": {2}}}, {"has_seen_all": False}])
def test_a_function_that_may_be_called_on_import_is_not_swapped(doubt):
    assert begin(make_survey(**doubt)).get_variant(IN_F).swap is None
