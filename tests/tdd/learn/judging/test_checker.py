import pytest

from bulls_cows.tdd.learn.course.catalogue import find_lesson
from tests.tdd.learn.learner import COURSE, finish, judge

pytestmark = pytest.mark.slow

VALIDATION = find_lesson(COURSE, "validation")
[MODULE] = VALIDATION.modules
[TESTS] = VALIDATION.test_files
OLD = b"is_secret_number_valid"


@pytest.mark.parametrize(
    ("name", "bridge"),
    [
        (b"find_errors", b"is_secret_number_valid = find_errors"),
        (b"faults", b"is_secret_number_valid = faults"),
        (b"faults", b"def is_secret_number_valid(text):\n    'Old.'\n    return faults(text)"),
    ],
)
def test_tests_that_have_moved_to_a_new_name_still_catch_every_bug(runner, name, bridge):
    contents = finish(VALIDATION)
    contents[MODULE] = VALIDATION.read(5)[MODULE].replace(OLD, name) + b"\n" + bridge
    contents[TESTS] = contents[TESTS].replace(b"import " + OLD, b"import " + name)
    contents[TESTS] = contents[TESTS].replace(OLD + b"(", name + b"(")

    verdict = judge(runner, "hunt", contents, lesson=VALIDATION)

    assert verdict.passed, verdict


def test_code_that_only_hands_on_to_the_finished_game_is_not_green(runner):
    contents = finish(VALIDATION) | {MODULE: b"from bulls_cows import " + OLD}
    verdict = judge(runner, "hunt", contents, lesson=VALIDATION)
    assert "imports the finished game" in verdict.message
