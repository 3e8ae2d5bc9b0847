import sys
from pathlib import Path

import pytest

from bulls_cows.classroom.work import read_work
from bulls_cows.running.errors import TutorError


@pytest.mark.parametrize("saved", [b"a\r\nb\r\n", b"a\rb\r", b"\xef\xbb\xbfa\nb\n"])
def test_line_endings_change_nothing(tmp_path, saved):
    (tmp_path / "a.py").write_bytes(saved)
    assert read_work(tmp_path).files["a.py"] == b"a\nb\n"


def test_work_with_no_settings_gets_the_usual_ones(tmp_path):
    (tmp_path / "a.py").touch()
    assert b"pythonpath" in read_work(tmp_path).files["pytest.ini"]


def test_a_file_that_is_too_large_costs_only_itself(tmp_path):
    (tmp_path / "z.py").touch()
    with (tmp_path / "film.mp4").open("wb") as film:
        film.truncate(21_000_000)

    work = read_work(tmp_path)

    assert work.left_out == ["film.mp4"]
    assert "z.py" in work.files


def test_code_that_cannot_be_read_is_never_passed_over(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "a.py").touch()
    monkeypatch.setattr(Path, "read_bytes", refuse)

    with pytest.raises(TutorError, match=r"a\.py cannot be read: Permission denied"):
        read_work(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights there")
def test_a_link_does_not_bring_in_another_pupils_code(tmp_path):
    (tmp_path / "bo.py").touch()
    (tmp_path / "al").mkdir()
    (tmp_path / "al/a.py").symlink_to(tmp_path / "bo.py")
    with pytest.raises(TutorError, match="outside the hand-in"):
        read_work(tmp_path / "al")
