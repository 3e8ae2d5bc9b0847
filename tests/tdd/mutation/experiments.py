"""A small project, and a runner that only pretends to run it."""

from bulls_cows.tdd.mutation.baseline import take_baseline
from bulls_cows.tdd.mutation.inside.survey_records import Survey, SurveyedTest
from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.outcome import TestId
from tests.tdd.mutation.fakes import FakeRunner, in_a

FILES = {
    "a.py": b"BIG = True\ndef f():\n    return True\ndef g():\n    return True\n",
    "test_a.py": b"def test_first(): ...\ndef test_f(): ...\ndef test_last(): ...",
}
ON_IMPORT, IN_F, NEVER_RUN = plant("a.py", FILES["a.py"])
FIRST, OF_F, LAST = map(in_a, ["test_first", "test_f", "test_last"])


def make_survey(seconds=1.0, may_be_flaky=False, **more):
    """Only test_f calls f, and no test calls g."""
    collection = SurveyedTest(TestId(), {"a.py": {1, 2, 4}})
    of_f = SurveyedTest(OF_F, {"a.py": {3}, "b.py": {5}}, seconds, may_be_flaky)
    return Survey([collection, SurveyedTest(FIRST), of_f, SurveyedTest(LAST)], **more)


def begin(survey=None, drawing=(), **rules):
    """Each rule says what a test does in a job, as for FakeRunner."""
    runner = FakeRunner(lambda job: [survey or make_survey()], **rules)
    runner.drawing += drawing
    return take_baseline(Job(FILES, is_confined=False), ["a.py"], runner)
