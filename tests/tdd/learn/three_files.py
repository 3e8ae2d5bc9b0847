"""Lessons of three files, as teachers would save them."""

from bulls_cows.tdd.learn.authoring.course_bugs import plant_bugs
from bulls_cows.tdd.learn.course.catalogue import load_course
from bulls_cows.tdd.learn.workspace.folder import Workspace
from tests.tdd.learn.fizzbuzz import write_example
from tests.tdd.learn.learner import save, unpack

# It has just three bugs, so it is quick to plant.
ADULT = """
--- lesson.md
`is_adult(age)` is true from 18 on.
--- mygame/adult.py
def is_adult(age):
    return age >= 18
--- tests/test_adult.py
from mygame.adult import is_adult

def test_18_is_the_first_adult_age():
    assert is_adult(18)
    assert not is_adult(17)
"""


def write_leap(folder, change=("", "")):
    """Save the first example of docs/lessons.md."""
    return write_example(folder, change, name="leap")


def write_lesson(folder, text=ADULT):
    """In the text, a line `--- path` starts each file. Of two with one path, the later counts."""
    save(Workspace(folder / "adult"), unpack(text))
    return folder / "adult"


def load_lesson(folder, text=ADULT, runner=None):
    """With a runner, the lesson gets its bugs."""
    lesson = load_course(write_lesson(folder, text))[-1]
    if runner:
        plant_bugs([lesson], runner)
    return lesson
