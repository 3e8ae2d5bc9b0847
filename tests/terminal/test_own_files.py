import errno
import os
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bulls_cows.terminal.own_files import (
    add_missing,
    replace_with_backup,
    require_writable,
    write_whole,
)

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")


@pytest.fixture
def marks(tmp_path):
    path = tmp_path / "marks.csv"
    write_whole(path, b"last week")
    return path


def read_folder(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def fail_with(error):
    def fail(*arguments):
        raise error

    return fail


def test_a_file_is_made_or_replaced_and_no_draft_is_left(marks, tmp_path):
    write_whole(marks, b"today")
    write_whole(tmp_path / "new.csv", b"new")
    assert read_folder(tmp_path) == {"marks.csv": b"today", "new.csv": b"new"}


def test_ctrl_c_leaves_the_old_file_and_no_draft(marks, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", fail_with(KeyboardInterrupt()))
    with pytest.raises(KeyboardInterrupt):
        write_whole(marks, b"today")
    assert read_folder(tmp_path) == {"marks.csv": b"last week"}


def test_a_full_disk_leaves_the_old_file_and_names_it(marks, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", fail_with(OSError(errno.ENOSPC, "No space left")))
    with pytest.raises(OSError, match=r"marks\.csv \(No space left\)"):
        write_whole(marks, b"today")
    assert read_folder(tmp_path) == {"marks.csv": b"last week"}


def test_a_file_that_another_program_holds_is_named_with_what_to_do(marks, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "replace", fail_with(PermissionError(13, "Access is denied")))
    with pytest.raises(OSError, match=r"marks\.csv \(Access is denied\).*close it there"):
        write_whole(marks, b"today")
    assert read_folder(tmp_path) == {"marks.csv": b"last week"}


@not_on_windows
def test_a_private_file_stays_private(marks):
    marks.chmod(0o600)
    write_whole(marks, b"today")
    assert marks.stat().st_mode & 0o777 == 0o600


@not_on_windows
def test_a_link_stays_and_its_file_is_written(marks, tmp_path):
    link = tmp_path / "latest.csv"
    link.symlink_to(marks)

    write_whole(link, b"today")

    assert link.is_symlink()
    assert marks.read_bytes() == b"today"


@not_on_windows
def test_a_pipe_is_written_to():
    reader, writer = os.pipe()
    require_writable(Path(f"/dev/fd/{writer}"))
    write_whole(Path(f"/dev/fd/{writer}"), b"today")
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        assert pipe.read() == b"today"


@not_on_windows
def test_standard_output_that_is_added_to_a_file_keeps_what_the_file_had(marks):
    program = (
        "from pathlib import Path\n"
        "from bulls_cows.terminal.own_files import write_whole\n"
        "write_whole(Path('/dev/stdout'), b', today')"
    )
    with marks.open("ab") as output:
        subprocess.run([sys.executable, "-c", program], stdout=output, check=True)
    assert marks.read_bytes() == b"last week, today"


def test_asking_beforehand_changes_nothing(marks, tmp_path):
    require_writable(marks)
    require_writable(tmp_path / "new.csv")
    assert read_folder(tmp_path) == {"marks.csv": b"last week"}


@pytest.mark.parametrize(
    ("name", "reason"), [("typo/marks.csv", "its folder does not exist"), (".", "it is a folder")]
)
def test_a_path_that_cannot_be_a_file_is_refused_beforehand(tmp_path, name, reason):
    with pytest.raises(OSError, match=reason):
        require_writable(tmp_path / name)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.tuples(st.sampled_from(["we", "the user"]), st.sampled_from([b"a", b"b", b"c"])))
)
def test_we_replace_only_what_we_wrote_and_only_while_it_is_as_we_wrote_it(tmp_path, writes):
    path = Path(mkdtemp(dir=tmp_path), "marks.csv")
    our_last = on_the_disk = None

    for writer, content in writes:
        if writer == "the user":
            path.write_bytes(content)
            on_the_disk = content
        elif on_the_disk == our_last:
            write_whole(path, content)
            on_the_disk = our_last = content
        else:
            with pytest.raises(FileExistsError, match="I will not replace it"):
                write_whole(path, content)
        assert path.read_bytes() == on_the_disk


def test_new_files_are_made_all_or_none(tmp_path):
    (tmp_path / "mine").write_bytes(b"mine")

    with pytest.raises(OSError, match="mine"):
        add_missing(tmp_path, {"new/a": b"a", "empty/": b"", "mine/b": b"b"})

    assert read_folder(tmp_path) == {"mine": b"mine"}


def test_what_is_in_the_way_in_a_workspace_is_kept_in_a_backup(tmp_path):
    add_missing(tmp_path, {"same": b"same", "changed": b"mine", "removed": b"mine too"})

    backup = replace_with_backup(tmp_path, {"same": b"same", "changed": b"new"}, ["removed"])

    assert read_folder(tmp_path / backup) == {"changed": b"mine", "removed": b"mine too"}
    assert (tmp_path / "changed").read_bytes() == b"new"
