import pytest

from bulls_cows.tdd.classroom.collect import HandIn
from bulls_cows.tdd.classroom.items import read_item
from bulls_cows.tdd.classroom.marking import Marker
from bulls_cows.tdd.classroom.rows import NOTHING_FOUND, Marking, mark_all, mark_hand_in
from bulls_cows.tdd.classroom.split import split_class
from bulls_cows.tdd.classroom.work import read_work
from bulls_cows.tdd.learn.course.catalogue import find_lesson, load_course
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.workspace.progress import FILE, Progress, write_progress
from bulls_cows.tdd.running.errors import TutorError
from tests.tdd.classroom.pupils import FULL_MARKS
from tests.tdd.learn.fizzbuzz import write_example
from tests.tdd.learn.learner import COUNTING, COURSE, NO_BULLS, files, model_tests, save


def plan(runner, course=COURSE, only=None):
    return Marking(course, [Marker(lesson, runner) for lesson in only or course], runner)


def examine(workspace, runner, course=COURSE, only=None, **more):
    hand_in = HandIn("al", "Al", read_work(read_item(workspace.root, "")).files, **more)
    return mark_hand_in(hand_in, plan(runner, course, only))


@pytest.mark.slow
def test_the_files_count_and_the_progress_file_does_not(workspace, runner):
    claims = {lesson.name: Position(1, Stage.DONE) for lesson in COURSE}
    write_progress(workspace.root, Progress("palindrome", claims))
    save(workspace, files(model_tests(), code=4))

    row = examine(workspace, runner).row

    assert (row.at, row.green, row.caught, row.done, row.mark) == ("palindrome", 0, 8, 0, 7.5)


@pytest.mark.slow
def test_a_damaged_workspace_is_rechecked_and_left_as_it_is(workspace, runner):
    save(workspace, FULL_MARKS | {FILE: b"oops"})
    before = sorted(workspace.root.rglob("*"))

    row = examine(workspace, runner).row

    assert (row.at, row.green, row.caught, row.done, row.mark) == ("unknown", 1, 8, 1, 10)
    assert "damaged" in row.problem
    assert row.reds is None
    assert sorted(workspace.root.rglob("*")) == before


@pytest.mark.slow
def test_a_hand_in_with_no_progress_file_is_ordinary(workspace, runner):
    save(workspace, FULL_MARKS | {"tests/test_notes.py": b"To do"})
    (workspace.root / FILE).unlink()

    row = examine(workspace, runner, only=[COUNTING]).row

    assert (row.mark, row.problem) == (100, "")
    assert row.notes == "left out as stray: tests/test_notes.py"


@pytest.mark.slow
def test_it_says_who_is_stuck_why_and_whether_they_saw_their_reds(tutor, runner):
    tutor.go_to(COUNTING)
    for code in (0, 1):
        save(tutor.workspace, files(NO_BULLS, code))
        tutor.check()
    tutor.get_solution()
    tutor.get_solution()

    entry = examine(tutor.workspace, runner)

    row = entry.row
    assert f"{row.at} {row.step} {row.stage}" == "counting 2 red"
    assert row.verdict.startswith("You have no test for this step's rule")
    assert f"{row.reds} of {row.steps}, {row.solutions} viewed" == "1 of 1, 1 viewed"
    assert row.notes == "a solution was viewed in counting"
    assert entry.hunts == []  # So the tally of bugs leaves this pupil out.


@pytest.mark.slow
def test_jumping_ahead_earns_nothing_for_the_code_that_was_filled_in(tutor, runner):
    tutor.go_to(find_lesson(COURSE, "game"))
    save(tutor.workspace, {path: text for path, text in files(NO_BULLS).items() if "test_" in path})

    row = examine(tutor.workspace, runner, only=[COUNTING]).row

    assert row.mark < 50
    assert row.notes == "the tutor filled in the code of counting"


@pytest.mark.slow
def test_files_that_have_nothing_to_do_with_the_lessons_get_no_mark(runner):
    row = mark_hand_in(HandIn("al", "Al", {"essay.py": b"print(1)"}), plan(runner)).row
    assert (row.mark, row.problem) == (None, NOTHING_FOUND)


@pytest.mark.slow
def test_the_fingerprints_follow_the_files(runner):
    def get_digests(text):
        return mark_hand_in(
            HandIn("al", "Al", {"a.py": text}), plan(runner, only=[COUNTING])
        ).digests

    one, same, other = map(get_digests, [b"1", b"1", b"2"])

    assert one == same
    assert [name for name in one if one[name] != other[name]] == ["your files"]


@pytest.mark.slow
def test_a_hand_in_that_lost_a_file_gets_no_mark(workspace, runner):
    row = examine(workspace, runner, problem="a.py is encrypted", is_whole=False).row
    assert (row.mark, row.problem) == (None, "a.py is encrypted")


def test_a_full_disk_gives_no_mark_and_the_reason(workspace):
    class RunnerWithNoRoom:
        def start(self, job):
            pass

        def run(self, job):
            raise TutorError("There is no room.")

    save(workspace, FULL_MARKS)

    entry = examine(workspace, RunnerWithNoRoom())

    assert (entry.row.mark, entry.row.problem) == (None, "There is no room")
    assert entry.hunts == []


@pytest.mark.slow
def test_a_pupils_copy_of_a_teachers_lesson_is_never_marked(workspace, runner, tmp_path):
    course = load_course(write_example(tmp_path))
    workspace.carry(course)
    assert examine(workspace, runner).row.problem == "not checked without --lessons: fizzbuzz"
    assert examine(workspace, runner, course).row.problem == ""


@pytest.mark.slow
def test_one_pupils_files_never_stop_the_rest(workspace, runner, tmp_path, scratch):
    (tmp_path / "big/mygame").mkdir(parents=True)
    with (tmp_path / "big/mygame/game.py").open("wb") as file:
        file.truncate(21_000_000)
    given = [str(tmp_path / "big"), str(tmp_path / "none"), str(workspace.root)]

    entries = mark_all(split_class(given, scratch), plan(runner))

    rows = {entry.row.name: entry.row for entry in entries}
    assert [row.mark for row in rows.values()].count(None) == 2
    assert "20 MB" in rows["big"].problem
    assert rows["none"].at == "not a workspace"
    assert rows[workspace.root.name].at == "leading-zero"
