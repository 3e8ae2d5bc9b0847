from bulls_cows.tdd.learn.course.position import Position, Stage


def test_a_lesson_starts_at_the_red_of_its_first_step():
    assert Position() == Position(step=1, stage=Stage.RED)


def test_the_hunt_and_the_end_are_past_the_steps():
    past = [stage for stage in Stage if Position(1, stage).is_past_the_steps]
    assert past == [Stage.HUNT, Stage.DONE]
