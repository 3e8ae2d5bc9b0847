from pathlib import Path

import pytest

from tests.classroom.zips import read_marks, write
from tests.fixtures import started_as_bulls_cows
from tests.learn.fixtures import own_cache, runner, tutor, workspace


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
