from pathlib import Path

import pytest

from bulls_cows.tdd.classroom.marking import Marker
from bulls_cows.tdd.learn.authoring.course_bugs import plant_bugs
from bulls_cows.tdd.learn.course.catalogue import load_course
from tests.fixtures import started_as_bulls_cows
from tests.tdd.classroom.exam import LESSON
from tests.tdd.classroom.zips import read_marks, write
from tests.tdd.learn.fixtures import own_cache, runner, tutor, workspace


@pytest.fixture
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


@pytest.fixture
def rows(tmp_path, monkeypatch, scratch):
    """Write the files, and return each row's name with its code or its problem."""
    monkeypatch.chdir(tmp_path)

    def run(contents, *arguments, ignored=()):
        write(tmp_path, contents)
        return read_marks(arguments, scratch, [Path(name) for name in ignored])

    return run


@pytest.fixture(scope="session")
def marker(runner, tmp_path_factory):
    """For the exam in exam.py."""
    folder = tmp_path_factory.mktemp("exam") / "fare"
    write(folder, LESSON)
    lesson = load_course(folder)[-1]
    plant_bugs([lesson], runner)
    return Marker(lesson, runner)
