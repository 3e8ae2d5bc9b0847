import shutil

import pytest

from bulls_cows.tdd.learn.course.catalogue import (
    LESSONS,
    choose_lessons,
    find_lesson,
    find_needs,
    load_course,
)
from bulls_cows.tdd.running.errors import TutorError
from tests.tdd.learn.fizzbuzz import write_example
from tests.tdd.learn.learner import COUNTING, COURSE


def test_the_lessons_are_in_order():
    assert " ".join(lesson.name for lesson in COURSE) == (
        "leading-zero counting validation messages secret game properties "
        "palindrome rescue assignment"
    )


def test_a_teachers_lesson_comes_last_given_by_itself_or_in_a_folder(tmp_path):
    lesson_folder = write_example(tmp_path)

    given_by_itself = load_course(lesson_folder)
    given_in_a_folder = load_course(tmp_path)

    assert given_by_itself[len(COURSE)].name == "fizzbuzz"
    assert given_in_a_folder[len(COURSE)].number == 11


def test_a_teachers_lesson_with_a_built_in_name_takes_that_place(tmp_path):
    shutil.copytree(COUNTING.folder, tmp_path / "counting")
    course = load_course(tmp_path)
    assert len(course) == len(COURSE)
    assert course[1].folder == tmp_path / "counting"


def test_the_built_in_lessons_keep_the_rules_for_a_teachers():
    assert len(load_course(LESSONS)) == len(COURSE)


def test_a_folder_without_lessons_says_so(tmp_path):
    with pytest.raises(TutorError, match="no lesson in"):
        load_course(tmp_path)


def test_a_folder_that_is_not_there_says_so(tmp_path):
    with pytest.raises(TutorError, match="not a folder"):
        load_course(tmp_path / "nowhere")


def test_a_lesson_is_found_by_number_too():
    assert find_lesson(COURSE, "2") is COUNTING


def test_a_wrong_name_lists_the_right_ones():
    with pytest.raises(TutorError, match=r"no lesson 'cows'.*leading-zero, counting"):
        find_lesson(COURSE, "cows")


@pytest.mark.parametrize(
    "only",
    ["counting,game", "game,counting", " Game , COUNTING,", "6 2", "2,counting,game", "02,6"],
)
def test_chosen_lessons_come_once_each_in_the_order_of_the_course(only):
    assert choose_lessons(COURSE, only) == [COUNTING, find_lesson(COURSE, "game")]


def test_with_no_choice_every_lesson_is_chosen():
    assert choose_lessons(COURSE, None) == COURSE


@pytest.mark.parametrize("only", ["counting,cows", "11", "", " , "])
def test_an_unknown_or_empty_choice_lists_the_lessons(only):
    with pytest.raises(TutorError, match="The lessons are: leading-zero, counting"):
        choose_lessons(COURSE, only)


def test_a_lesson_needs_what_its_needs_need(tmp_path):
    settings = write_example(tmp_path) / "lesson.toml"
    settings.write_text('needs = ["secret"]\n' + settings.read_text())
    course = load_course(tmp_path)
    assert [lesson.name for lesson in find_needs(course[-1:])] == ["leading-zero", "secret"]


def test_an_added_lesson_is_put_where_it_will_stand_once_it_is_carried(tmp_path):
    write_example(tmp_path / "older").rename(tmp_path / "older/2-second")
    write_example(tmp_path / "own").rename(tmp_path / "own/1-first")

    course = load_course(tmp_path / "own", older=tmp_path / "older")

    assert [lesson.name for lesson in course[-2:]] == ["first", "second"]


def test_a_lesson_may_not_share_just_its_test_file_with_an_older_one(tmp_path):
    write_example(tmp_path / "older")
    own = write_example(tmp_path / "own").rename(tmp_path / "own/other")
    (own / "1/mygame/fizzbuzz.py").rename(own / "1/mygame/other.py")

    with pytest.raises(TutorError, match="is a file of the lesson fizzbuzz already"):
        load_course(own, older=tmp_path / "older")
