"""The planter, turned on the built-in lessons: their check of finished code must catch its bugs."""

import pytest

from bulls_cows.mutation.experiment import Experiment
from bulls_cows.mutation.planter import plant
from tests.learn.learner import BASE, COURSE, get_suite

pytestmark = pytest.mark.slow

# A piece of each bugged line that breaks no promise. The search cannot judge these for us,
# since it makes no call that draws at random or takes a prompt.
WITHIN_THE_PROMISE = {
    "secret": [
        "randint(1001, 9999)",  # 1000 has a repeat, and is drawn again in any case.
        "randint(1000, 10000)",  # So has 10000.
    ],
    "properties": [
        "range(2, len(pieces) - 2, 2)",  # The number of pieces is odd, so this is the same range.
    ],
    "assignment": [  # The brief says nothing of spaces around an answer, or of QUIT.
        'prompt("Enter guess: ")):',
        'to play again: "), re.IGNORECASE',
        '(typed == "quit"',
    ],
}


@pytest.mark.parametrize("version", ["get_code", "get_other_code"])
@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_every_planted_bug_that_breaks_the_promise_fails_the_rules(runner, lesson, version):
    code = getattr(lesson, version)()
    rules = get_suite(runner, BASE | code, lesson).trials.of_rules(lesson)
    experiment = Experiment(rules, lesson.modules, runner)
    bugs = [bug for path in lesson.modules for bug in plant(path, code[path])]

    fates = experiment.hunt(bugs)
    failures = {bug: fate.catch for bug, fate in fates.items() if fate.catch or not fate.halt}

    assert experiment.clean_run.is_clean
    assert any(failures.values())
    passed = [bug for bug in failures if failures[bug] is None]
    allowed = WITHIN_THE_PROMISE.get(lesson.name, [])
    assert [
        bug.edit.new for bug in passed if not any(piece in bug.edit.new for piece in allowed)
    ] == []
