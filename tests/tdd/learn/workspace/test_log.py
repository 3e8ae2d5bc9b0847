from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.workspace.log import (
    FILE,
    Help,
    add_check_to_log,
    add_to_log,
    count_help,
    get_habit,
    get_lights,
    read_log,
)
from bulls_cows.tdd.learn.workspace.progress import Progress
from bulls_cows.tdd.verdicts.verdict import Light
from tests.tdd.learn.learner import COUNTING, COURSE, RESCUE, SAMPLES


def test_the_sample_of_version_2_opens_whole():
    log = read_log(SAMPLES / "version-2")
    assert get_lights(log, RESCUE) == [Light.AMBER, Light.GREEN]
    assert count_help(log, Help.SOLUTION) == 1
    assert len(log) == 4


def test_a_line_that_makes_no_sense_or_was_cut_off_costs_only_itself(tmp_path):
    not_text = b"\xff\n"
    not_an_entry = b"[]\n"
    too_deep = b"[" * 100_000 + b"\n"
    cut_off = b'{"time": '
    (tmp_path / FILE).write_bytes(not_text + not_an_entry + too_deep + cut_off)

    add_to_log(tmp_path, COUNTING, Position(), Light.RED)

    assert get_lights(read_log(tmp_path), COUNTING) == [Light.RED]


def test_only_a_red_before_the_code_counts_and_only_for_a_step_that_is_done(tmp_path):
    add_to_log(tmp_path, COUNTING, Position(2, Stage.RED), Light.RED)
    add_to_log(tmp_path, COUNTING, Position(3, Stage.RED), Light.GREEN)
    add_to_log(tmp_path, COUNTING, Position(3, Stage.GREEN), Light.RED)
    add_to_log(tmp_path, COUNTING, Position(4, Stage.RED), Light.RED)
    progress = Progress("counting", {"counting": Position(4, Stage.GREEN)})

    habit = get_habit(read_log(tmp_path), progress, COURSE)

    assert habit.reds == 1
    assert habit.steps == 2  # The log knows nothing of the first.


def test_a_red_of_the_same_files_at_a_later_step_is_no_light_but_counts_for_a_teacher(tmp_path):
    add_check_to_log(tmp_path, COUNTING, Position(1, Stage.GREEN), Light.GREEN, "same")
    add_check_to_log(tmp_path, COUNTING, Position(2, Stage.RED), Light.RED, "same")
    log = read_log(tmp_path)
    progress = Progress("counting", {"counting": Position(3, Stage.RED)})

    assert get_lights(log, COUNTING) == [Light.GREEN]
    assert get_habit(log, progress, COURSE).reds == 1
