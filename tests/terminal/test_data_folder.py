import sys
from pathlib import Path

import platformdirs
import pytest

from bulls_cows.terminal.data_folder import get_folder


def test_the_variable_chooses_the_folder(monkeypatch):
    monkeypatch.setenv("BULLS_COWS_HOME", "~/games")
    assert get_folder() == Path.home() / "games"


def test_when_it_is_empty_the_system_chooses(monkeypatch):
    monkeypatch.setenv("BULLS_COWS_HOME", "")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert get_folder() == platformdirs.user_data_path("bulls-cows", appauthor=False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such variable")
def test_a_relative_data_home_is_ignored(monkeypatch):
    monkeypatch.setenv("BULLS_COWS_HOME", "")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    usual = get_folder()
    monkeypatch.setenv("XDG_DATA_HOME", "data")
    assert get_folder() == usual


def put_rounds_in(folder):
    folder.mkdir(parents=True)
    (folder / "history.sqlite3").touch()


def test_on_macos_the_data_home_counts_only_if_the_rounds_are_there_alone(monkeypatch, tmp_path):
    monkeypatch.setenv("BULLS_COWS_HOME", "")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    usual = tmp_path / "Library/Application Support/bulls-cows"
    in_data_home = tmp_path / "bulls-cows"
    assert get_folder() == usual

    put_rounds_in(in_data_home)
    assert get_folder() == in_data_home

    put_rounds_in(usual)
    assert get_folder() == usual
