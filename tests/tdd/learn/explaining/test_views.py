from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.explaining import views
from bulls_cows.tdd.learn.workspace.progress import Progress, write_progress


def test_the_list_says_how_far_each_lesson_is(tutor):
    positions = {"leading-zero": Position(3, Stage.DONE), "counting": Position(2, Stage.RED)}
    write_progress(tutor.workspace.root, Progress("counting", positions))
    states = [row[3] for row in views.list_lessons(tutor.course, tutor.progress).rows]
    assert states[:3] == ["done", "step 2 of 5  <- here", ""]


def test_a_folders_name_cannot_command_the_terminal():
    assert "\x1b" not in views.describe_start("\x1b[2Jmine")
