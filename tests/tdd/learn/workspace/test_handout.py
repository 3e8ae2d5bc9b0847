from bulls_cows.tdd.learn.course.catalogue import find_lesson, load_course
from bulls_cows.tdd.learn.workspace.filled import get_filling
from bulls_cows.tdd.learn.workspace.handout import get_first_files
from tests.tdd.learn.fizzbuzz import write_example
from tests.tdd.learn.learner import ASSIGNMENT, CODE, COUNTING, COURSE, TESTS

GAME = find_lesson(COURSE, "game")


def test_one_lesson_comes_with_no_file_of_another():
    files = get_first_files([COUNTING], COURSE)
    assert set(files) == {"README.md", "pytest.ini", "mygame/__init__.py", CODE, TESTS}


def test_the_code_of_a_lesson_that_is_needed_but_not_chosen_is_filled_in_without_its_tests():
    files = get_first_files([GAME], COURSE)
    assert files[CODE] == get_filling(COUNTING)[CODE]
    assert TESTS not in files


def test_the_code_of_a_chosen_lesson_is_left_to_the_learner_though_another_needs_it():
    assert get_first_files([COUNTING, GAME], COURSE)[CODE] == COUNTING.read("start")[CODE]


def test_a_helper_comes_with_a_lesson_whose_text_names_it():
    assert b"class ScriptedPrompt" in get_first_files([ASSIGNMENT], COURSE)["tests/fakes.py"]


def test_the_readme_offers_to_play_only_where_there_is_a_game():
    assert b"-m mygame" in get_first_files([GAME], COURSE)["README.md"]
    assert b"-m mygame" not in get_first_files([ASSIGNMENT], COURSE)["README.md"]


def test_a_teachers_lesson_gets_all_that_lies_under_the_lesson_it_needs(tmp_path):
    settings = write_example(tmp_path) / "lesson.toml"
    settings.write_text('needs = ["game"]\n' + settings.read_text())
    course = load_course(tmp_path)

    files = get_first_files(course[-1:], course)

    assert {"mygame/game.py", "mygame/__main__.py", CODE} <= set(files)
