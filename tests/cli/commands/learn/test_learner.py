import json
import shutil

import pytest

from tests.fakes import FakeTerminal
from tests.tdd.learn.fizzbuzz import write_example
from tests.tdd.learn.three_files import ADULT, write_lesson

pytestmark = pytest.mark.usefixtures("share_runner")


@pytest.mark.slow
def test_a_check_prints_the_released_fields_and_its_light(run, tmp_path, monkeypatch):
    assert run(["learn", "start", str(tmp_path)]).status == 0
    monkeypatch.chdir(tmp_path)
    fields = json.loads(run("learn check --json").out)
    assert " ".join(fields) == "lesson step stage passed message details advice light"


@pytest.mark.slow
def test_every_command_that_the_tutor_names_is_one_that_the_shell_finds(run, tmp_path, monkeypatch):
    monkeypatch.setattr("bulls_cows.terminal.program._is_on_path", lambda script: False)
    monkeypatch.setattr("bulls_cows.terminal.program._is_found_from_any_folder", lambda: True)
    monkeypatch.chdir(tmp_path)

    error = run("learn check").err
    welcome = run("learn start .").out
    readme = (tmp_path / "README.md").read_text()
    (tmp_path / "mygame/correct_leading_zero.py").unlink()
    page = run("learn check").out
    advice = json.loads(run("learn check --json").out)["advice"]

    for text in (error, welcome, readme, page, advice):
        assert "python -m bulls_cows learn" in " ".join(text.split())
        assert "bulls-cows learn" not in text
    assert "`python -m pytest`" in readme


@pytest.mark.slow
def test_the_solution_of_a_named_lesson_is_its_code(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("learn start .")
    assert "def is_palindrome(" in run("learn solution palindrome").out


@pytest.fixture
def answer(monkeypatch):
    """Call it with what to type on a terminal."""

    def type_in(*lines):
        screen = FakeTerminal(*lines)
        monkeypatch.setattr("bulls_cows.cli.commands.learn.learner.open_screen", lambda _: screen)

    return type_in


@pytest.mark.slow
@pytest.mark.parametrize(("typed", "is_filled"), [("y", True), ("n", False)])
def test_on_a_terminal_a_folder_in_use_is_filled_only_after_a_yes(
    run, tmp_path, answer, typed, is_filled
):
    (tmp_path / "shop.py").touch()
    answer(typed)

    result = run(["learn", "start", str(tmp_path)])

    assert (tmp_path / "mygame").exists() == is_filled
    assert result.status == (0 if is_filled else 1)


def test_an_empty_folder_is_filled_with_no_question(run, tmp_path, answer):
    (tmp_path / ".DS_Store").touch()
    answer()
    run(["learn", "start", str(tmp_path)])
    assert (tmp_path / "mygame").exists()


def test_in_a_pipe_a_folder_in_use_is_filled_with_no_question(run, tmp_path):
    (tmp_path / "shop.py").touch()
    run(["learn", "start", str(tmp_path)])
    assert (tmp_path / "mygame").exists()


@pytest.fixture
def work(tmp_path, monkeypatch):
    """An empty folder to be in, beside a teacher's folder `own` with the lesson fizzbuzz."""
    write_example(tmp_path / "own")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


def list_names(run):
    return [item["lesson"] for item in json.loads(run("learn list --json").out)["lessons"]]


@pytest.mark.slow
def test_a_workspace_knows_only_the_chosen_lessons_and_counts_them_from_1(run, work):
    run("learn start . --only rescue,counting")

    assert list_names(run) == ["counting", "rescue"]
    assert "2 rescue" in " ".join(run("learn list").out.split())
    assert "Lesson 2 of 2: rescue" in run("learn goto 2").out
    assert "The lessons are: counting, rescue." in run("learn goto game").err


@pytest.mark.slow
@pytest.mark.parametrize("only", ["cows", ""])
def test_a_wrong_choice_is_a_usage_error_and_makes_nothing(run, work, only):
    result = run(["learn", "start", ".", "--only", only])
    assert result.status == 2
    assert "The lessons are: leading-zero" in result.err
    assert list(work.iterdir()) == []


@pytest.mark.slow
def test_when_the_tutors_own_files_are_lost_the_whole_course_shows(run, work):
    run("learn start . --only counting")
    for path in list(work.glob("tutor-*")):
        path.unlink()

    assert "Lesson 10 of 10" in run("learn goto assignment").out
    assert (work / "tests/fakes.py").exists()


def test_a_teachers_lesson_that_is_not_chosen_is_not_given_away(run, work):
    run("learn start . --lessons ../own --only counting")
    assert list(work.rglob("*fizzbuzz*")) == []


@pytest.mark.slow
def test_a_teachers_lesson_can_be_the_only_one(run, work):
    run("learn start . --lessons ../own --only fizzbuzz")
    shutil.rmtree(work.parent / "own")
    assert "Lesson 1 of 1: fizzbuzz" in run("learn check").out


@pytest.mark.slow
def test_a_new_choice_takes_the_place_of_the_old_and_may_name_a_carried_lesson(run, work):
    run("learn start . --lessons ../own --only counting,fizzbuzz")
    (work / "tests/test_get_bulls_and_cows_count.py").write_text("mine")

    result = run("learn start . --only validation,fizzbuzz")

    assert "validation, fizzbuzz" in result.out
    assert list_names(run) == ["validation", "fizzbuzz"]
    assert (work / "tests/test_get_bulls_and_cows_count.py").read_text() == "mine"


@pytest.mark.slow
def test_a_teachers_lessons_are_added_to_the_choice_that_was_made(run, work):
    run("learn start . --only counting")
    run("learn start . --lessons ../own")
    assert list_names(run) == ["counting", "fizzbuzz"]


@pytest.mark.slow
def test_a_chosen_lesson_that_is_lost_can_be_put_back(run, work):
    run("learn start . --lessons ../own --only fizzbuzz")
    shutil.rmtree(work / ".tutor-lessons")
    assert "--lessons FOLDER" in run("learn list").err

    run("learn start . --lessons ../own")

    assert list_names(run) == ["fizzbuzz"]


@pytest.mark.slow
def test_a_workspace_of_a_newer_tutor_takes_no_choice(run, work):
    run("learn start .")
    (work / "tutor-progress.json").write_text('{"version": 4}')
    assert "newer version" in run("learn start . --only counting").err
    assert not (work / "tutor-only.txt").exists()


@pytest.mark.slow
@pytest.mark.parametrize("only", ["", "--only fizzbuzz"])
def test_a_lesson_that_is_renamed_and_added_again_takes_its_own_place(run, work, only):
    run(f"learn start . --lessons ../own {only}")
    (work.parent / "own/fizzbuzz").rename(work.parent / "own/fizz")

    result = run("learn start . --lessons ../own")

    assert result.out.count("fizzbuzz") == 1
    assert "fizz takes the place of fizzbuzz" in result.out
    assert [name for name in list_names(run) if "fizz" in name] == ["fizz"]


@pytest.mark.slow
def test_a_lesson_of_three_files_is_taken_from_no_file_to_the_end(run, work):
    write_lesson(work.parent / "own")
    run("learn start . --lessons ../own --only adult")
    shutil.rmtree(work.parent / "own")
    (work / "tests").rmdir()  # git keeps no empty folder.
    tests = work / "tests/test_adult.py"
    assert "I found no test so far" in run("learn check").out

    tests.parent.mkdir()
    tests.write_text("from mygame.adult import *\ndef test_a():\n    assert is_adult(30)\n")
    assert "Red: Your test imports" in run("learn check").out

    (work / "mygame/adult.py").write_text("def is_adult(years):\n    return True\n")
    assert "does not follow every rule" in run("learn check").out
    run("learn hint")
    assert "assert not is_adult(17)" in run("learn hint").out

    (work / "mygame/adult.py").write_text("def is_adult(years):\n    return years > 17\n")
    assert "BUG HUNT" in run("learn check").out
    assert "caught 0 of 3" in run("learn check").out

    tests.write_text(tests.read_text().replace("30", "18) and not is_adult(17"))
    assert "You have finished every lesson" in run("learn check").out


@pytest.mark.slow
def test_a_lesson_that_gives_no_bugs_is_not_handed_out(run, work):
    write_lesson(work.parent / "own", ADULT.replace("(17)", "(20)"))

    result = run("learn start . --lessons ../own")

    assert "fails on the solution" in result.err
    assert list(work.iterdir()) == []


@pytest.mark.slow
def test_a_lesson_of_three_files_brings_its_bugs_to_a_workspace_in_use(run, work):
    run("learn start .")
    write_lesson(work.parent / "own")
    run("learn start . --lessons ../own")
    assert (work / ".tutor-lessons/adult/tutor-bugs.json").exists()
