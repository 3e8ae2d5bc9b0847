import sys
from pathlib import Path

import platformdirs
import pytest

from bulls_cows.history.folder import get_folder, lock_folder


def test_the_variable_chooses_the_folder(monkeypatch):
    monkeypatch.setenv("BULLS_COWS_HOME", "~/games")
    assert get_folder() == Path.home() / "games"


def test_when_it_is_empty_the_system_chooses(monkeypatch):
    monkeypatch.setenv("BULLS_COWS_HOME", "")
    assert get_folder() == platformdirs.user_data_path("bulls-cows", appauthor=False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no flock")
def test_one_holds_the_lock_at_a_time(tmp_path):
    with lock_folder(tmp_path, 0), pytest.raises(TimeoutError), lock_folder(tmp_path, 0.02):
        pass
    with lock_folder(tmp_path, 0):
        pass
