from pathlib import Path

import pytest

from bulls_cows.tdd.classroom.items import read_item
from bulls_cows.tdd.classroom.work import read_work


def read(folder):
    return read_work(read_item(folder, ""))


@pytest.mark.parametrize("saved", [b"a\r\nb\r\n", b"a\rb\r", b"\xef\xbb\xbfa\nb\n"])
def test_line_endings_change_nothing(tmp_path, saved):
    (tmp_path / "a.py").write_bytes(saved)
    assert read(tmp_path).files["a.py"] == b"a\nb\n"


def test_a_file_that_is_too_large_costs_only_itself(tmp_path):
    (tmp_path / "z.py").touch()
    with (tmp_path / "film.mp4").open("wb") as film:
        film.truncate(21_000_000)
    work = read(tmp_path)
    assert (work.notes, work.losses) == (["film.mp4 was left out: it is over 20 MB"], [])
    assert "z.py" in work.files


def test_code_that_cannot_be_read_is_never_passed_over(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "a.py").touch()
    monkeypatch.setattr(Path, "read_bytes", refuse)
    assert read(tmp_path).losses == ["a.py was left out: Permission denied"]
