import json
import shutil

import pytest

from bulls_cows.tdd.learn.course.catalogue import find_lesson
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.explaining.hints import Hints
from bulls_cows.tdd.learn.tutor import Tutor
from bulls_cows.tdd.learn.workspace.choice import write_choice
from bulls_cows.tdd.learn.workspace.folder import Workspace
from bulls_cows.tdd.learn.workspace.log import FILE as LOG
from bulls_cows.tdd.learn.workspace.log import Help, add_to_log, count_help, read_log
from bulls_cows.tdd.learn.workspace.progress import FILE, Progress, write_progress
from bulls_cows.tdd.verdicts.verdict import Light, Verdict
from tests.tdd.learn.learner import (
    ASSIGNMENT,
    CODE,
    COUNTING,
    COURSE,
    NO_BULLS,
    PALINDROME,
    SAMPLES,
    TESTS,
    files,
    finish,
    model_tests,
    save,
)


def put_at(tutor, place):
    write_progress(tutor.workspace.root, Progress("counting", {"counting": place}))


def see_red(tutor, steps):
    for step in steps:
        add_to_log(tutor.workspace.root, COUNTING, Position(step), Light.RED)


class EasyTutor(Tutor):
    """It passes any files, and runs no test."""

    def judge(self, state):
        return Verdict(passed=True, message="All caught.", light=Light.GREEN)


@pytest.mark.slow
def test_a_workspace_of_version_1_carries_on(tmp_path, runner):
    folder = shutil.copytree(SAMPLES / "version-1", tmp_path / "old")
    tutor = Tutor(Workspace(folder), COURSE, runner)

    checked = tutor.check()

    assert checked.verdict.passed
    assert tutor.lesson is COUNTING
    assert tutor.position == Position(2, Stage.REFACTOR)


@pytest.mark.slow
def test_the_hunt_closes_a_lesson_once_the_code_works_too(tutor):
    put_at(tutor, Position(5, Stage.HUNT))
    save(tutor.workspace, files(model_tests(), code=4))
    assert not tutor.check().has_moved_on
    save(tutor.workspace, files(model_tests(), code=5))
    assert tutor.check().has_moved_on
    assert tutor.lesson.name == "validation"


@pytest.mark.slow
def test_each_request_adds_a_hint_until_there_are_no_more(tutor):
    first = tutor.get_hints()
    second = tutor.get_hints()
    third = tutor.get_hints()

    assert len(first) == 1
    assert len(second) == 2
    assert third[-1].startswith("No more hints")


@pytest.mark.slow
def test_hints_start_again_at_the_next_stage(tutor):
    for _ in range(3):
        tutor.get_hints()

    write_progress(tutor.workspace.root, tutor.progress.move(COUNTING, Position(1, Stage.GREEN)))

    assert len(tutor.get_hints()) == 1


@pytest.mark.slow
def test_the_hunts_hint_is_the_rule_of_a_bug_that_got_through(tutor):
    put_at(tutor, Position(5, Stage.HUNT))
    assert "Add a test" in tutor.get_hints()[0]
    save(tutor.workspace, files(NO_BULLS, code=5))
    assert tutor.get_hints() == ["Hint 1 of 3: A bull is not also a cow."]


@pytest.mark.parametrize(
    ("stage", "path"), [(Stage.RED, TESTS), (Stage.GREEN, CODE), (Stage.HUNT, TESTS)]
)
def test_the_solution_is_the_test_when_red_and_the_code_when_green(tutor, stage, path):
    put_at(tutor, Position(5, stage))
    assert list(tutor.get_solution()) == [path]


def test_reset_starts_the_lesson_again_and_keeps_the_work(tutor):
    put_at(tutor, Position(3, Stage.GREEN))
    save(tutor.workspace, {TESTS: b"mine"})

    notes = tutor.reset()

    assert notes == ["Your earlier files are in .backups/1."]
    assert (tutor.workspace.root / ".backups/1" / TESTS).read_bytes() == b"mine"
    assert tutor.workspace.read()[TESTS] != b"mine"
    assert tutor.position == Position()


@pytest.mark.slow
def test_goto_fills_in_only_the_needed_code_that_does_not_work(tutor):
    working = {CODE: COUNTING.get_code()[CODE] + b"# mine\n"}
    save(tutor.workspace, working | {"mygame/correct_leading_zero.py": b"half done"})
    tutor.go_to(find_lesson(COURSE, "properties"))

    [note] = tutor.go_to(find_lesson(COURSE, "secret"))

    assert "leading-zero" in note
    assert tutor.workspace.read()[CODE] == working[CODE]
    backup = tutor.workspace.root / ".backups/1/mygame/correct_leading_zero.py"
    assert backup.read_bytes() == b"half done"


@pytest.mark.slow
def test_code_that_goto_fills_in_says_so_in_its_first_line(tutor):
    tutor.go_to(find_lesson(COURSE, "properties"))
    assert tutor.workspace.read()[CODE].startswith(b"# The tutor filled in this code")


def test_goto_remembers_the_place_in_each_lesson(tutor):
    put_at(tutor, Position(3, Stage.GREEN))
    tutor.go_to(COURSE[0])
    tutor.go_to(COUNTING)
    assert tutor.position == Position(3, Stage.GREEN)


@pytest.mark.slow
def test_goto_rebuilds_damaged_progress_from_the_files_down_to_the_step(tutor):
    save(tutor.workspace, files(NO_BULLS, code=1) | {FILE: b"{oops"})
    tutor.go_to(COUNTING)
    assert tutor.position == Position(2, Stage.RED)
    assert (tutor.workspace.root / ".backups/1" / FILE).read_bytes() == b"{oops"


@pytest.mark.slow
def test_a_finished_course_of_version_1_gets_the_new_lessons_and_no_file_changes(tmp_path, runner):
    workspace = Workspace(tmp_path)
    old = finish(*COURSE[:8])
    places = {lesson.name: {"step": 3, "stage": "done"} for lesson in COURSE[:8]}
    progress = {
        "version": 1,
        "lesson": "palindrome",
        "places": places,
        "hint_topic": "",
        "hints_shown": 0,
    }
    save(workspace, old | {FILE: json.dumps(progress).encode()})
    tutor = Tutor(workspace, COURSE, runner)

    checked = tutor.check()

    assert checked.verdict.passed
    assert tutor.lesson.name == "rescue"
    assert tutor.progress.is_done(PALINDROME)
    assert workspace.read() == old | tutor.lesson.read("start")


def test_the_solution_shows_the_clumsy_code_at_green_and_the_tidy_code_after_it(tutor):
    put_at(tutor, Position(2, Stage.GREEN))
    assert b"range(4)" in tutor.get_solution()[CODE]
    put_at(tutor, Position(2, Stage.REFACTOR))
    assert b"zip(" in tutor.get_solution()[CODE]


@pytest.mark.slow
def test_with_nothing_to_tidy_it_says_so_and_goes_on(tutor):
    put_at(tutor, Position(1, Stage.GREEN))
    save(tutor.workspace, files(NO_BULLS, code=1))

    checked = tutor.check()

    assert checked.verdict.message.endswith("There is nothing to tidy in this step.")
    assert tutor.position == Position(2, Stage.RED)


def test_a_learner_who_saw_every_red_is_praised_for_working_test_first(workspace, runner):
    tutor = EasyTutor(workspace, COURSE, runner)
    see_red(tutor, steps=[1, 2, 3, 4, 5])
    put_at(tutor, Position(5, Stage.HUNT))

    checked = tutor.check()

    assert "with a failing test" in checked.verdict.message


def test_a_learner_who_missed_a_red_is_not_praised_for_working_test_first(workspace, runner):
    tutor = EasyTutor(workspace, COURSE, runner)
    see_red(tutor, steps=[1, 2, 3, 4])
    put_at(tutor, Position(5, Stage.HUNT))

    checked = tutor.check()

    assert "with a failing test" not in checked.verdict.message


def test_reset_takes_away_the_files_that_a_lesson_starts_without(tutor):
    tutor.go_to(ASSIGNMENT)
    save(tutor.workspace, {"mygame/assignment.py": b"mine"})
    tutor.reset()
    assert "mygame/assignment.py" not in tutor.workspace.read()
    assert (tutor.workspace.root / ".backups/1/mygame/assignment.py").read_bytes() == b"mine"


@pytest.fixture
def easy_tutor(workspace, runner):
    return EasyTutor(workspace, COURSE, runner)


def test_an_untouched_lesson_has_no_light(easy_tutor):
    easy_tutor.check()
    assert easy_tutor.get_page().lights == []


def test_a_save_is_one_light_however_often_it_is_checked(easy_tutor):
    put_at(easy_tutor, Position())
    for tests in (NO_BULLS, NO_BULLS * 2):
        save(easy_tutor.workspace, files(tests))
        easy_tutor.check()
        easy_tutor.check()

    assert easy_tutor.get_page().lights == [Light.GREEN, Light.GREEN]


def test_a_file_that_is_not_code_adds_neither_a_light_nor_a_line_to_the_log(easy_tutor):
    put_at(easy_tutor, Position(2, Stage.REFACTOR))
    save(easy_tutor.workspace, files(NO_BULLS))
    for text in (b"1", b"2"):
        save(easy_tutor.workspace, {"screen.txt": text})
        easy_tutor.check(wants_to_move_on=False)

    assert len(easy_tutor.get_page().lights) == 1
    assert len(read_log(easy_tutor.workspace.root)) == 1


def test_a_step_that_is_finished_with_no_red_is_told_so_once(easy_tutor):
    put_at(easy_tutor, Position(2, Stage.RED))
    red, green, refactor = (easy_tutor.check().verdict.message for _ in range(3))
    assert "I saw no test fail in this step" in green
    assert "I saw no test fail" not in red + refactor


def test_a_step_with_a_red_hears_nothing_of_it(easy_tutor):
    see_red(easy_tutor, steps=[2])
    put_at(easy_tutor, Position(2, Stage.GREEN))
    assert "I saw no test fail" not in easy_tutor.check().verdict.message


def test_a_step_whose_start_the_log_does_not_know_hears_nothing_of_it(easy_tutor):
    put_at(easy_tutor, Position(2, Stage.GREEN))
    assert "I saw no test fail" not in easy_tutor.check().verdict.message


def finish_open_lesson(tutor):
    """Return what is said at the end."""
    tutor.check()
    return tutor.check().verdict.message


def test_an_open_lesson_that_is_finished_with_no_red_is_done_and_told_so(easy_tutor):
    easy_tutor.go_to(PALINDROME)
    assert "I saw no test fail in this lesson" in finish_open_lesson(easy_tutor)
    assert easy_tutor.progress.is_done(PALINDROME)


def test_an_open_lesson_with_a_red_hears_nothing_of_it(easy_tutor):
    easy_tutor.go_to(PALINDROME)
    add_to_log(easy_tutor.workspace.root, PALINDROME, Position(), Light.RED)
    assert "I saw no test fail" not in finish_open_lesson(easy_tutor)


def test_an_open_lesson_whose_log_was_lost_hears_nothing_of_it(easy_tutor):
    easy_tutor.go_to(PALINDROME)
    (easy_tutor.workspace.root / LOG).unlink()
    easy_tutor.go_to(PALINDROME)
    assert "I saw no test fail" not in finish_open_lesson(easy_tutor)


def test_after_an_open_lesson_its_code_is_offered_and_that_is_no_help(easy_tutor):
    easy_tutor.go_to(PALINDROME)
    message = finish_open_lesson(easy_tutor)

    solution = easy_tutor.get_code(PALINDROME)

    assert "`bulls-cows learn solution palindrome`" in message
    assert list(solution) == ["mygame/is_palindrome.py"]
    assert count_help(read_log(easy_tutor.workspace.root), Help.SOLUTION) == 0


def test_the_code_of_a_lesson_that_is_not_finished_is_help(tutor):
    tutor.get_code(PALINDROME)
    assert count_help(read_log(tutor.workspace.root), Help.SOLUTION) == 1


def test_after_an_open_lesson_a_tangled_function_is_pointed_out(easy_tutor):
    easy_tutor.go_to(PALINDROME)
    save(easy_tutor.workspace, {"mygame/is_palindrome.py": b"def long():\n" + b"    a = 1\n" * 16})
    assert "long, at mygame/is_palindrome.py:1, has 16" in finish_open_lesson(easy_tutor)


def test_where_there_is_no_hint_it_says_so_and_logs_no_help(tutor, monkeypatch):
    monkeypatch.setattr("bulls_cows.tdd.learn.tutor.find_hints", lambda *_: Hints("red", []))

    [answer] = tutor.get_hints()

    assert answer.startswith("There is no hint here.")
    assert read_log(tutor.workspace.root) == []


class RestlessTutor(EasyTutor):
    """Whenever it checks, something writes to a file."""

    path = "mygame/stamp.py"
    checks = 0

    def judge(self, state):
        self.checks += 1
        assert self.checks < 10
        save(self.workspace, {self.path: b"#" * self.checks})
        return super().judge(state)


@pytest.mark.parametrize(("path", "checks"), [("debug.log", 1), ("mygame/stamp.py", 3)])
def test_a_file_that_keeps_changing_does_not_keep_the_verdict_back(workspace, runner, path, checks):
    tutor = RestlessTutor(workspace, COURSE, runner)
    tutor.path = path
    assert tutor.check().has_moved_on
    assert tutor.checks == checks


def test_a_check_does_not_undo_a_goto_that_was_made_meanwhile(easy_tutor, monkeypatch):
    lessons = iter(COURSE[1:])

    def judge_during_a_goto(state):
        write_progress(easy_tutor.workspace.root, Progress(next(lessons).name, {}))
        return Verdict(passed=True, message="")

    monkeypatch.setattr(easy_tutor, "judge", judge_during_a_goto)
    assert not easy_tutor.check().has_moved_on


@pytest.fixture
def two_lessons(tmp_path, runner):
    workspace = Workspace.create(tmp_path / "two", COURSE, only=[COUNTING, PALINDROME])
    return EasyTutor(workspace, COURSE, runner)


def test_moving_on_passes_over_the_lessons_that_were_not_chosen(two_lessons):
    put_at(two_lessons, Position(5, Stage.HUNT))
    two_lessons.check()
    assert two_lessons.get_page().where.startswith("Lesson 2 of 2: palindrome")


def test_the_last_chosen_lesson_is_the_end(two_lessons):
    places = {"counting": Position(5, Stage.DONE), "palindrome": Position(1, Stage.HUNT)}
    write_progress(two_lessons.workspace.root, Progress("palindrome", places))

    two_lessons.check()
    two_lessons.check()

    assert two_lessons.lesson is PALINDROME
    assert "You have finished every lesson." in two_lessons.get_page().task


@pytest.mark.slow
def test_lost_progress_is_rebuilt_for_the_chosen_lessons_alone(two_lessons):
    (two_lessons.workspace.root / FILE).unlink()
    save(two_lessons.workspace, finish(COURSE[0]) | files(NO_BULLS, code=1))

    two_lessons.go_to(COUNTING)

    assert two_lessons.progress.positions == {"counting": Position(2, Stage.RED)}


def test_a_learner_whose_lesson_is_struck_from_the_choice_is_in_the_next_one(two_lessons):
    write_choice(two_lessons.workspace.root, [PALINDROME])
    assert two_lessons.lesson is PALINDROME


def test_an_open_lesson_that_comes_first_still_hears_that_it_had_no_red(tmp_path, runner):
    tutor = EasyTutor(Workspace.create(tmp_path, COURSE, only=[PALINDROME]), COURSE, runner)
    assert "I saw no test fail in this lesson" in finish_open_lesson(tutor)


@pytest.mark.parametrize("sample", ["version-1", "version-2"])
def test_an_older_workspace_takes_a_choice_and_keeps_its_places_and_files(tmp_path, runner, sample):
    folder = shutil.copytree(SAMPLES / sample, tmp_path / "old")
    tutor = Tutor(Workspace(folder), COURSE, runner)
    places = tutor.progress.positions
    before = tutor.workspace.read()

    tutor.hand_out([ASSIGNMENT])

    assert tutor.lesson is ASSIGNMENT
    assert places.items() <= tutor.progress.positions.items()
    assert before.items() <= tutor.workspace.read().items()
    assert json.loads((folder / FILE).read_text())["version"] == 3


@pytest.mark.slow
def test_a_new_choice_backs_up_unfinished_code_that_it_must_fill_in(two_lessons):
    save(two_lessons.workspace, {CODE: b"half done"})

    [note] = two_lessons.hand_out([find_lesson(COURSE, "properties")])

    assert "build on: counting" in note
    assert (two_lessons.workspace.root / ".backups/1" / CODE).read_bytes() == b"half done"


def test_a_new_choice_says_how_to_write_code_that_was_filled_in_before(tmp_path, runner):
    workspace = Workspace.create(tmp_path, COURSE, only=[find_lesson(COURSE, "properties")])
    [note] = Tutor(workspace, COURSE, runner).hand_out([COUNTING])
    assert "filled in the code of counting" in note
    assert note.endswith("learn reset")
