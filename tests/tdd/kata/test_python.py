import sys

import pytest

from bulls_cows.tdd.kata.python import find_python
from bulls_cows.tdd.running.errors import TutorError
from tests.tdd.kata.projects import write_files


@pytest.fixture
def root(tmp_path, monkeypatch):
    for name in ("VIRTUAL_ENV", "CONDA_PREFIX"):
        monkeypatch.delenv(name, raising=False)
    return write_files(tmp_path, {f"{name}/bin/python": "" for name in ("venv", "active", "named")})


def test_the_named_python_beats_the_active_one_and_that_the_projects_own(root, monkeypatch):
    assert find_python(root) == str(root / "venv/bin/python")
    monkeypatch.setenv("VIRTUAL_ENV", str(root / "active"))
    assert find_python(root) == str(root / "active/bin/python")
    assert find_python(root, str(root / "named")) == str(root / "named/bin/python")


def test_condas_base_is_always_active_and_so_says_nothing(root, monkeypatch):
    monkeypatch.setenv("CONDA_PREFIX", str(root / "active"))
    monkeypatch.setenv("CONDA_DEFAULT_ENV", "base")
    assert find_python(root / "elsewhere") == sys.executable


def test_a_python_that_is_not_there_is_refused(root):
    with pytest.raises(TutorError, match="no Python at 'nowhere'"):
        find_python(root, "nowhere")
