import shutil

import pytest

from bulls_cows.tdd.learn.course.catalogue import load_course
from bulls_cows.tdd.learn.workspace.planted import BUGS_FILE, read_bugs, write_bugs
from tests.tdd.learn.learner import SAMPLES

SAMPLE = SAMPLES / "version-3/.tutor-lessons/adult"


def read_changed(folder, path, old, new):
    copy = shutil.copytree(SAMPLE, folder / "adult")
    text = (copy / path).read_text()
    assert old in text
    (copy / path).write_bytes(text.replace(old, new).encode())
    return read_bugs(load_course(copy)[-1])


def test_the_sample_is_read_and_written_unchanged(tmp_path):
    lesson = load_course(SAMPLE)[-1]
    lesson.planted[:] = read_bugs(lesson)

    write_bugs(tmp_path, lesson)

    assert (tmp_path / BUGS_FILE).read_text() == (SAMPLE / BUGS_FILE).read_text()


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (BUGS_FILE, "{", ""),
        (BUGS_FILE, '"hints"', '"tips"'),
        (BUGS_FILE, '"hints": [', '"hints": [1,'),
        (BUGS_FILE, '"mygame/', '"elsewhere/'),
        ("mygame/adult.py", "18", "21"),
        ("tests/test_adult.py", "17", "16"),
    ],
)
def test_bugs_that_are_damaged_or_out_of_date_are_not_used(tmp_path, path, old, new):
    assert read_changed(tmp_path, path, old, new) == []


def test_the_line_ends_of_windows_do_not_put_them_out_of_date(tmp_path):
    assert len(read_changed(tmp_path, "mygame/adult.py", "\n", "\r\n")) == 3
