from bulls_cows.tdd.learn.authoring.course_bugs import plant_bugs, recall_bugs
from tests.tdd.learn.learner import COURSE
from tests.tdd.mutation.fakes import FakeRunner


def test_the_built_in_lessons_get_their_bugs_without_a_run():
    runner = FakeRunner()

    plant_bugs(COURSE, runner)
    recall_bugs(COURSE, runner)

    assert runner.jobs == []
