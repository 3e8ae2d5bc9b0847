"""Fixtures that several folders need. The conftest.py of each imports those that it uses."""

import io
import sys
from uuid import uuid4

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test, and every process it starts, has a data folder of its own, not yet made."""
    folder = tmp_path_factory.getbasetemp() / f"home-{uuid4().hex}"
    monkeypatch.setenv("BULLS_COWS_HOME", str(folder))
    return folder


@pytest.fixture
def pipe_in(monkeypatch):
    """Call it with bytes to put them on standard input, as a pipe would."""

    def feed(data, encoding="utf-8"):
        stream = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)), encoding=encoding)
        monkeypatch.setattr("sys.stdin", stream)

    return feed


@pytest.fixture
def uninstall(monkeypatch):
    """Call it with a package's name to make that package look missing."""
    return lambda package: monkeypatch.setitem(sys.modules, package, None)


@pytest.fixture
def as_terminal(monkeypatch):
    """Call it with a stream to make that pass for a terminal."""

    def pretend(stream):
        monkeypatch.setattr(stream, "isatty", lambda: True)
        monkeypatch.setattr(stream, "fileno", lambda: 1)

    return pretend


@pytest.fixture(autouse=True)
def started_as_bulls_cows(monkeypatch):
    """The program names its commands as the shell would find them. Here it finds them all."""
    monkeypatch.setattr("bulls_cows.terminal.program._is_on_path", lambda script: True)
    monkeypatch.setattr("bulls_cows.terminal.program.get_python", lambda: "python")
