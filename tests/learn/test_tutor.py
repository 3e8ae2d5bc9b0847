import shutil

from bulls_cows.learn.course import find_lesson
from bulls_cows.learn.progress import FILE, Place, Progress, write_progress
from bulls_cows.learn.tutor import Tutor
from bulls_cows.learn.workspace import Workspace
from tests.learn.learner import CODE, COUNTING, COURSE, NO_BULLS, TESTS, files, model_tests, save
from tests.learn.test_progress import SAMPLE


def put_at(tutor, place):
    write_progress(tutor.workspace.root, Progress("counting", {"counting": place}))


def test_a_workspace_of_version_1_carries_on(tmp_path, runner):
    tutor = Tutor(Workspace(shutil.copytree(SAMPLE, tmp_path / "old")), COURSE, runner)
    assert tutor.check(tutor.workspace.read()).passed
    tutor.move_on()
    assert tutor.position == (COUNTING, Place(2, "refactor"))


def test_the_hunt_closes_a_lesson_once_the_code_works_too(tutor):
    put_at(tutor, Place(5, "hunt"))
    assert not tutor.check(files(model_tests(), code=4)).passed
    assert tutor.check(files(model_tests(), code=5)).passed
    tutor.move_on()
    assert tutor.position[0].name == "validation"


def test_hints_get_stronger_and_start_again_at_the_next_stage(tutor):
    assert [len(tutor.get_hints()) for _ in range(2)] == [1, 2]
    assert tutor.get_hints()[-1].startswith("No more hints")
    tutor.move_on()
    assert len(tutor.get_hints()) == 1


def test_the_hunts_hint_is_the_rule_of_a_bug_that_got_through(tutor):
    put_at(tutor, Place(5, "hunt"))
    assert "no test so far" in tutor.get_hints()[0]
    save(tutor.workspace, files(NO_BULLS))
    assert tutor.get_hints() == ["Hint 1 of 3: (Bug 1) A bull is not also a cow."]


def test_the_solution_is_the_test_when_red_and_the_code_when_green(tutor):
    for stage, path in ("red", TESTS), ("green", CODE), ("hunt", TESTS):
        put_at(tutor, Place(5, stage))
        assert list(tutor.get_solution()) == [path]


def test_reset_starts_the_lesson_again_and_keeps_the_work(tutor):
    put_at(tutor, Place(3, "green"))
    save(tutor.workspace, {TESTS: b"mine"})
    assert tutor.reset() == ["Your earlier files are in .backups/1."]
    assert (tutor.workspace.root / ".backups/1" / TESTS).read_bytes() == b"mine"
    assert tutor.workspace.read()[TESTS] != b"mine"
    assert tutor.position == (COUNTING, Place())


def test_goto_fills_in_only_the_needed_code_that_does_not_work(tutor):
    working = {CODE: COUNTING.get_code()[CODE] + b"# mine\n"}
    save(tutor.workspace, working | {"mygame/correct_leading_zero.py": b"half done"})
    tutor.go_to(find_lesson(COURSE, "properties"))
    [note] = tutor.go_to(find_lesson(COURSE, "secret"))
    assert "leading-zero" in note
    assert tutor.workspace.read()[CODE] == working[CODE]
    backup = tutor.workspace.root / ".backups/1/mygame/correct_leading_zero.py"
    assert backup.read_bytes() == b"half done"


def test_goto_remembers_the_place_in_each_lesson(tutor):
    put_at(tutor, Place(3, "green"))
    tutor.go_to(COURSE[0])
    tutor.go_to(COUNTING)
    assert tutor.position == (COUNTING, Place(3, "green"))


def test_goto_rebuilds_damaged_progress_from_the_files(tutor):
    save(tutor.workspace, files(model_tests(), code=5) | {FILE: b"{oops"})
    tutor.go_to(COURSE[2])
    assert tutor.progress.get_place(COUNTING).stage == "done"
    assert (tutor.workspace.root / ".backups/1" / FILE).read_bytes() == b"{oops"
