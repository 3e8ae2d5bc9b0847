import pytest

from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.course.route import get_next_position
from tests.tdd.learn.learner import COUNTING, PALINDROME, RESCUE


def walk(lesson):
    position = Position()
    while position.stage is not Stage.DONE:
        yield f"{position.step} {position.stage}"
        position = get_next_position(lesson, position)


def test_a_guided_step_has_a_refactoring_only_if_there_is_something_to_tidy():
    stages = list(walk(COUNTING))
    assert stages[:6] == ["1 red", "1 green", "2 red", "2 green", "2 refactor", "3 red"]
    assert stages[-2:] == ["5 refactor", "5 hunt"]


def test_inherited_code_is_pinned_then_untangled_then_fixed():
    assert list(walk(RESCUE)) == ["1 red", "2 refactor", "3 red", "3 green", "3 hunt"]


@pytest.mark.parametrize(
    ("has_shown_red", "is_unfinished", "stage"),
    [
        (True, False, Stage.GREEN),
        (False, True, Stage.RED),
        (False, False, Stage.HUNT),
    ],
)
def test_an_open_lesson_goes_round_until_its_code_is_finished(has_shown_red, is_unfinished, stage):
    position = get_next_position(
        PALINDROME, Position(), has_shown_red=has_shown_red, is_unfinished=is_unfinished
    )
    assert position == Position(1, stage)
