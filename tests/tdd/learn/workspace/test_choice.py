from pathlib import Path

import pytest

from bulls_cows.tdd.learn.workspace.choice import CHOICE_FILE, read_choice, write_choice
from bulls_cows.tdd.running.errors import WorkspaceError
from tests.tdd.learn.learner import COUNTING, COURSE, RESCUE, SAMPLES


def test_the_choice_is_a_name_on_each_line(tmp_path):
    write_choice(tmp_path, [COUNTING, RESCUE])
    assert (tmp_path / CHOICE_FILE).read_bytes() == b"counting\nrescue\n"


def test_the_sample_of_version_3_has_two_lessons():
    chosen = read_choice(SAMPLES / "version-3", COURSE)
    assert [lesson.name for lesson in chosen] == ["leading-zero", "properties"]


@pytest.mark.parametrize("sample", ["version-1", "version-2"])
def test_an_older_workspace_has_no_choice(sample):
    assert read_choice(SAMPLES / sample, COURSE) is None


def test_the_file_is_read_as_notepad_saves_it(tmp_path):
    (tmp_path / CHOICE_FILE).write_bytes(b"\xef\xbb\xbfRescue \r\n\r\ncounting")
    assert read_choice(tmp_path, COURSE) == [COUNTING, RESCUE]


def test_an_empty_file_is_no_choice(tmp_path):
    (tmp_path / CHOICE_FILE).write_bytes(b"\r\n")
    assert read_choice(tmp_path, COURSE) is None


@pytest.mark.parametrize("content", [b"cows", b"\xff\xfe\x00"])
def test_a_name_that_is_no_lesson_is_explained(tmp_path, content):
    (tmp_path / CHOICE_FILE).write_bytes(content)
    with pytest.raises(WorkspaceError, match=r"tutor-only\.txt.*no lesson.*delete it"):
        read_choice(tmp_path, COURSE)


def test_a_file_that_another_program_holds_is_named(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "read_bytes", refuse)
    with pytest.raises(WorkspaceError, match=r"tutor-only\.txt \(Access is denied\)"):
        read_choice(tmp_path, COURSE)
