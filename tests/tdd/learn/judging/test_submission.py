from textwrap import dedent

from bulls_cows.tdd.learn.judging.submission import Submission
from tests.tdd.learn.learner import COUNTING, COURSE, IMPORT, NO_BULLS, TESTS, files

A_TEST = b"def test_a(): assert f()\n"
FIRST = "tests/test_correct_leading_zero.py"


def submit(extra, finished=()):
    return Submission(files("") | extra, COUNTING, COURSE, finished)


def test_every_test_file_counts_whatever_its_name():
    mine = {"tests/test_extra.py": b"(", "tests/deep/cows.py": IMPORT.encode() + A_TEST}
    submission = submit(mine | {"tests/helper.py": b"", "tests/conftest.py": A_TEST})
    assert submission.test_files == [TESTS, *mine]
    assert submission.unusually_named == ["tests/deep/cows.py"]


def test_a_file_belongs_to_the_lessons_whose_code_it_imports():
    source = dedent("""\
        from mygame import (
            game,
        )
        def broken(""")

    submission = submit({"tests/test_more.py": source.encode()})

    assert submission.unfinished_test_files == ["tests/test_more.py"]


def test_another_lessons_file_is_run_once_that_lesson_is_finished():
    assert submit({FIRST: A_TEST}).unfinished_test_files == [FIRST]
    assert submit({FIRST: A_TEST}, finished=COURSE[:1]).unfinished_test_files == []


def test_tests_saved_elsewhere_are_strays():
    assert submit({"mine.py": A_TEST, "mygame/a.py": A_TEST}).strays == ["mine.py", "mygame/a.py"]


def test_a_lesson_is_begun_once_it_has_a_test_file_that_it_did_not_start_with():
    assert not submit(COUNTING.read("start")).is_begun
    assert submit(files(NO_BULLS)).is_begun


def test_a_file_that_the_tests_import_is_a_helper_though_it_has_a_method_named_test():
    submission = submit({"tests/screens.py": A_TEST, "tests/test_b.py": b"from screens import a"})
    assert submission.unusually_named == []


def test_a_file_with_nearly_the_name_of_a_missing_one_is_found():
    submission = submit({"mygame/assigment.py": b"", "assignment.txt": b""})
    assert submission.find_look_alike("mygame/assignment.py") == "mygame/assigment.py"
    assert submission.find_look_alike("mygame/scorer.py") == ""
