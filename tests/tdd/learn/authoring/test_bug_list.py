import pytest

from bulls_cows.tdd.learn.authoring.bug_list import describe_lesson, describe_misses
from bulls_cows.tdd.learn.course.bugs import Bug
from tests.tdd.learn.three_files import ADULT, load_lesson

CODE = {"mygame/adult.py": b"def is_adult(age):\n    return age > 18\n"}
BUG = Bug("late", ["The rule.", "The symptom.", "This test:\n```\ndef test():\n```"], CODE)


def describe(folder, text=ADULT):
    lesson = load_lesson(folder, text)
    lesson.planted[:] = [BUG]
    return list(describe_lesson(lesson))


def test_a_teacher_sees_each_change_with_its_rule(tmp_path):
    assert describe(tmp_path) == [
        "A learner must write is_adult in mygame/adult.py.",
        "The hunt has 1 bug. Does lesson.md state each rule?",
        "",
        " 1. late",
        "    mygame/adult.py:2 becomes: return age > 18",
        "    Rule: The rule.",
        "    This test:",
        "    def test():",
    ]


def test_a_name_that_the_brief_lacks_is_pointed_out(tmp_path):
    lines = describe(tmp_path, ADULT + "--- lesson.md\nWho is of age?")
    assert "Your tests use what lesson.md does not name: is_adult." in lines


@pytest.mark.slow
def test_a_teacher_sees_what_their_own_tests_miss_with_a_test_to_add(tmp_path, runner):
    lesson = load_lesson(tmp_path, ADULT.replace("is_adult(18)", "is_adult(30)"))

    text = "\n".join(describe_misses(lesson, runner))

    assert "They pass if mygame/adult.py:2 becomes: return age > " in text
    assert "assert is_adult(18) is True" in text
