import errno
import os

import pytest

from bulls_cows.tdd.running import snapshot
from bulls_cows.tdd.running.errors import WorkspaceError
from bulls_cows.tdd.running.snapshot import TooLargeError, get_digest, take_snapshot
from tests.tdd.learn.learner import save


def test_data_settings_and_empty_folders_come_along(workspace):
    save(workspace, {"data/scores.csv": b"1,2", "conftest.py": b"", ".env": b"A=1"})
    (workspace.root / "output").mkdir()
    wanted = {"data/scores.csv", "conftest.py", ".env", "pytest.ini", "output/"}
    assert wanted <= take_snapshot(workspace.root).keys()


def test_environments_and_what_tools_leave_stay_behind(workspace):
    before = take_snapshot(workspace.root)
    junk = ["any/pyvenv.cfg", "any/lib/a.py", ".git/HEAD", "tests/.test_a.py.swp", "tests/._a.py"]
    save(workspace, dict.fromkeys([*junk, ".backups/1/a.py", "mygame/__pycache__/a.pyc"], b"x"))
    assert take_snapshot(workspace.root) == before


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such files")
def test_a_pipe_or_a_broken_link_is_not_read(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link").symlink_to("nowhere")
    assert take_snapshot(tmp_path) == {}


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_FILES"])
def test_past_a_limit_the_file_is_named(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(snapshot, limit, 1)
    (tmp_path / "a").write_text("1")
    (tmp_path / "film").write_text("1")
    with pytest.raises(TooLargeError, match="reached that at film"):
        take_snapshot(tmp_path)


def test_only_code_and_settings_change_the_digest():
    digest = get_digest({"a.py": b"1"})
    assert get_digest({"a.py": b"1", "screen.txt": b"2"}) == digest
    assert get_digest({"a.py": b"2"}) != digest
    assert get_digest({"a.py": b"1", "pytest.ini": b""}) != digest


def test_a_file_that_the_system_cannot_fetch_is_named(tmp_path, monkeypatch):
    def read_placeholder(path):
        raise OSError(errno.EINVAL, "Invalid argument")  # Windows names no file here.

    (tmp_path / "in_the_cloud.py").touch()
    monkeypatch.setattr("pathlib.Path.read_bytes", read_placeholder)

    with pytest.raises(WorkspaceError, match=r"cannot read .*in_the_cloud\.py"):
        take_snapshot(tmp_path)


def test_a_path_that_ends_in_a_slash_is_an_empty_folder(tmp_path):
    snapshot.write_files(tmp_path, {"a/b/": b"", "a/c": b"text"})
    assert (tmp_path / "a/b").is_dir()
    assert (tmp_path / "a/c").read_bytes() == b"text"
