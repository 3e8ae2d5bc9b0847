import shutil

import pytest

from bulls_cows.tdd.running.inside.restoring import Checkpoint
from tests.tdd.kata.projects import write_files

CHANGES = {
    "rewritten": lambda top: (top / "a/b").write_text("2"),
    "deleted": lambda top: shutil.rmtree(top / "a"),
    "added": lambda top: write_files(top, {"a/c/d": "", "e": ""}),
    "replaced": lambda top: ((top / "a/b").unlink(), write_files(top, {"a/b/c": ""})),
}


def read_all(top):
    return {path: path.is_file() and path.read_text() for path in top.rglob("*")}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_is_undone_every_time(tmp_path, change):
    before = read_all(write_files(tmp_path, {"a/b": "1"}))
    checkpoint = Checkpoint([tmp_path])
    checkpoint.save()
    for _ in range(3):
        CHANGES[change](tmp_path)
        checkpoint.restore()
        assert read_all(tmp_path) == before
