import shutil

import pytest

from bulls_cows.tdd.learn.course.catalogue import load_course
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.workspace.choice import read_choice
from bulls_cows.tdd.learn.workspace.folder import CARRIED, Workspace
from bulls_cows.tdd.learn.workspace.progress import FILE, Progress, read_progress, write_progress
from bulls_cows.tdd.learn.workspace.renaming import follow_renamings
from tests.tdd.learn.fizzbuzz import write_example

AT_THE_HUNT = Position(1, Stage.HUNT)


@pytest.fixture
def renamed(tmp_path):
    """A teacher's folder, whose lesson was called fizzbuzz when it was handed out."""
    course = load_course(write_example(tmp_path / "own"))
    Workspace.create(tmp_path / "work", course, only=course[-1:])
    write_progress(tmp_path / "work", Progress("fizzbuzz", {"fizzbuzz": AT_THE_HUNT}))
    return (tmp_path / "own/fizzbuzz").rename(tmp_path / "own/fizz")


@pytest.fixture
def workspace(tmp_path, renamed):
    return Workspace(tmp_path / "work")


def add(workspace, folder):
    course = workspace.load_course(folder)
    workspace.carry(course)
    return follow_renamings(workspace, course)


def list_carried(workspace):
    return sorted(path.name for path in (workspace.root / CARRIED).iterdir())


def test_the_choice_and_the_learners_place_go_to_the_new_name(workspace, renamed):
    notes = add(workspace, renamed)

    course = workspace.load_course()
    assert [lesson.name for lesson in read_choice(workspace.root, course)] == ["fizz"]
    assert read_progress(workspace.root, course) == Progress("fizz", {"fizz": AT_THE_HUNT})
    assert notes == [
        "fizz takes the place of fizzbuzz, since both are about the same code. "
        "The old lesson is in .backups/2."
    ]


def test_the_old_copy_goes_into_a_backup(workspace, renamed):
    add(workspace, renamed)

    assert list_carried(workspace) == ["fizz"]
    assert (workspace.root / ".backups/2" / CARRIED / "fizzbuzz/rules.py").exists()


def test_a_workspace_that_carries_both_names_opens(workspace, renamed):
    shutil.copytree(renamed, workspace.root / CARRIED / "fizz")
    assert [lesson.name for lesson in workspace.load_course()[-2:]] == ["fizz", "fizzbuzz"]


def test_adding_the_lesson_again_leaves_one_of_the_two(workspace, renamed):
    shutil.copytree(renamed, workspace.root / CARRIED / "fizz")
    add(workspace, renamed)
    assert list_carried(workspace) == ["fizz"]


def test_a_place_that_was_reached_under_the_new_name_is_kept(workspace, renamed):
    places = {"fizzbuzz": Position(), "fizz": AT_THE_HUNT}
    write_progress(workspace.root, Progress("fizz", places))

    add(workspace, renamed)

    progress = read_progress(workspace.root, workspace.load_course())
    assert progress.positions == {"fizz": AT_THE_HUNT}


def test_the_old_lesson_stays_if_the_new_one_was_not_handed_out(workspace, renamed):
    assert follow_renamings(workspace, workspace.load_course(renamed)) == []
    assert list_carried(workspace) == ["fizzbuzz"]


def test_the_old_lesson_stays_while_another_needs_it(workspace, renamed):
    later = write_example(workspace.root.parent / "later", ("fizzbuzz", "later"))
    (later / "1/mygame/fizzbuzz.py").rename(later / "1/mygame/later.py")
    (later / "1/tests/test_fizzbuzz.py").rename(later / "1/tests/test_later.py")
    settings = later / "lesson.toml"
    settings.write_text('needs = ["fizzbuzz"]\n' + settings.read_text())
    later.rename(workspace.root / CARRIED / "later")

    add(workspace, renamed)

    assert workspace.load_course()[-1].needs[0].name == "fizzbuzz"


def test_a_damaged_progress_file_does_not_stand_in_the_way(workspace, renamed):
    (workspace.root / FILE).write_text("{")
    add(workspace, renamed)
    assert list_carried(workspace) == ["fizz"]
