"""The quick tests give a comparison its replies. The slow ones get them from real code."""

import json
from dataclasses import replace

import pytest

from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.search.comparing import prepare_comparison
from bulls_cows.tdd.search.finder import record_baseline
from bulls_cows.tdd.search.inside import questioning
from bulls_cows.tdd.search.inside.records import Question, Quiz, Reply
from tests.tdd.mutation.fakes import FakeRunner

SOLUTION = """import random
def third(n):
    if n == 0:
        raise LookupError
    return random.random() if n == 7 else n / 3
"""
TESTS = b"""import pytest
from a import third
def test_it():
    assert third(3) == 1 > third(7)
    pytest.raises(LookupError, third, 0)
"""
JOB = Job({"a.py": SOLUTION.encode(), "test_a.py": TESTS})
FIRST, SECOND = (
    Question("", f"third({n})", "third", True, "the call", "the imports", "the answer")
    for n in (1, 2)
)
QUIZ = Quiz({}, [FIRST, SECOND])
ONE, TWO = Reply("1", "1"), Reply("2", "2")


def begin(reply=lambda job: [[ONE, TWO]], quizzes=(QUIZ,)):
    """`reply` gives the reports of a worker that is asked the questions."""

    def report(job):
        if job.probe.module != questioning.__name__:
            return []
        return reply(job) if "questions" in json.loads(job.probe.request) else list(quizzes)

    runner = FakeRunner(report)
    job = replace(JOB, time_each_call=True)
    return prepare_comparison(record_baseline(job, ["a.py"], runner), ["a.py"]), runner


def test_the_solutions_replies_are_the_answers():
    comparison, _ = begin()
    assert (comparison.questions, comparison.answers) == (
        [FIRST, SECOND],
        {FIRST: ONE, SECOND: TWO},
    )


@pytest.mark.parametrize(
    "varies", [lambda job: job.hash_seed, lambda job: job.variant != JOB.variant]
)
def test_a_reply_that_goes_by_chance_is_no_answer_and_makes_no_difference(varies):
    comparison, _ = begin(lambda job: [[ONE if varies(job) else TWO, TWO]])
    assert comparison.find_differences({FIRST: Reply("3", "3"), SECOND: ONE}) == {SECOND: ONE}


def test_the_code_that_is_asked_sees_no_answer_and_has_one_deadline_for_all():
    job = begin()[1].jobs[-1]
    assert "third(1)" in job.probe.request
    assert "the " not in job.probe.request
    assert (job.limits.test_seconds, job.time_each_call) == (30, False)


@pytest.mark.parametrize(
    ("reports", "answers"),
    [([], {}), (["junk"], {}), ([[ONE]], {FIRST: ONE}), ([[None, TWO], []], {SECOND: TWO})],
)
def test_replies_may_be_missing_or_junk(reports, answers):
    assert begin(lambda job: reports)[0].answers == answers


def test_with_no_quiz_nothing_is_asked():
    comparison, runner = begin(quizzes=())
    assert (comparison.questions, comparison.answers) == ([], {})
    assert not any(job.probe and '"questions"' in job.probe.request for job in runner.jobs)


@pytest.mark.parametrize(
    ("answer", "reply", "agrees"),
    [
        ("raises LookupError Exception", "raises KeyError LookupError Exception", True),
        ("raises KeyError LookupError Exception", "raises LookupError Exception", False),
        ("raises KeyError", "'a KeyError here'", False),
        ("1000.0", "1000.0019", True),
        ("1000.0", "1000.0021", False),
        ("0", "1.0e-12", True),
        ("0.0", "2e-12", False),
        ("1000000", "1000001", False),
        ("'a.b'", "'a.b'", True),
        ("'a.b'", "'a.c'", False),
    ],
)
def test_a_reply_agrees_if_a_test_of_the_answer_would_pass(answer, reply, agrees):
    comparison, _ = begin(lambda job: [[Reply(answer, answer)]])
    assert (comparison.find_differences({FIRST: Reply(reply, reply)}) == {}) is agrees


@pytest.fixture(scope="module")
def comparison(runner):
    return prepare_comparison(record_baseline(JOB, ["a.py"], runner), ["a.py"])


def compare(comparison, code):
    replies = comparison.ask(replace(JOB, files=JOB.files | {"a.py": code.encode()}))
    return {one.call: reply.text for one, reply in comparison.find_differences(replies).items()}


@pytest.mark.slow
def test_chance_a_more_special_error_and_a_rounding_error_are_no_differences(comparison):
    code = SOLUTION.replace("LookupError", "KeyError").replace("n / 3", "n * (1 / 3)")
    assert compare(comparison, code.replace("random.random()", "0.5")) == {}


@pytest.mark.slow
def test_another_value_or_error_is_one(comparison):
    code = SOLUTION.replace("LookupError", "OSError").replace("n / 3", "n // 3")

    found = compare(comparison, code)

    assert (found["third(0)"], found["third(4)"]) == ("raises OSError", "1")
    assert "third(3)" not in found


@pytest.mark.slow
def test_code_that_ends_its_process_gives_no_reply(comparison):
    assert compare(comparison, "import os\nos._exit(1)") == {}
