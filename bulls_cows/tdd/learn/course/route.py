"""Where a learner goes next, once a stage is met."""

from bulls_cows.tdd.learn.course.lesson import Goal, Lesson
from bulls_cows.tdd.learn.course.position import Position, Stage


def get_next_position(
    lesson: Lesson, position: Position, *, has_shown_red: bool = False, is_unfinished: bool = False
) -> Position:
    """The code of an open lesson is unfinished while it passes its tests, but breaks a rule."""
    number = position.step
    step = lesson.steps[number - 1]
    if position.is_past_the_steps:
        return Position(number, Stage.DONE)
    match step.goal, position.stage:
        case Goal.BUILD, _ if has_shown_red:
            return Position(number, Stage.GREEN)
        case Goal.BUILD, _ if is_unfinished:
            return Position(number, Stage.RED)
        case Goal.PIN, _:
            return Position(number + 1, Stage.REFACTOR)
        case Goal.CYCLE | Goal.FIX, Stage.RED:
            return Position(number, Stage.GREEN)
        case Goal.CYCLE, Stage.GREEN if step.has_tidying:
            return Position(number, Stage.REFACTOR)
    if number < len(lesson.steps):
        return Position(number + 1, Stage.RED)
    return Position(number, Stage.HUNT)
