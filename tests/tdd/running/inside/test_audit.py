"""These hand the hook its events, since a hook that is installed can never be removed."""

import os
import sys

import pytest

from bulls_cows.tdd.running.inside.audit import Auditor


@pytest.fixture
def is_denied(tmp_path, monkeypatch):
    (tmp_path / "copy").mkdir()
    monkeypatch.chdir(tmp_path / "copy")
    writable = [str(tmp_path.resolve() / name) for name in ("copy", "notes")]

    def send(event, *arguments):
        try:
            Auditor(writable, ["git status"]).on_event(event, arguments)
        except PermissionError:
            return "denial" in (tmp_path / "notes").read_text()
        return False

    return send


@pytest.mark.parametrize(
    "event",
    [
        ("open", "../a", "w", os.O_WRONLY),
        ("open", b"../copy2/a", None, os.O_RDWR),
        ("os.rename", "a", "../a"),
        ("os.chmod", "..", 0),
        ("sqlite3.connect", "file:../a.db?cache=shared"),
        ("socket.getaddrinfo", "localhost", 1),
        ("subprocess.Popen", "git", ["git", "clean"]),
        ("os.kill", os.getppid(), 9),
    ],
    ids=lambda event: event[0],
)
def test_what_reaches_outside_is_denied_and_noted(is_denied, event):
    assert is_denied(*event)


@pytest.mark.parametrize(
    "event",
    [
        ("open", "../a", "r", os.O_RDONLY),
        ("open", "a/b", "w", os.O_WRONLY),
        ("open", os.devnull, "w", os.O_WRONLY),
        ("open", 1, "w", os.O_WRONLY),
        ("os.mkdir", "..", 0),
        ("os.remove", "a"),
        ("sqlite3.connect", ":memory:"),
        ("sqlite3.connect", "file:../a.db?mode=ro"),
        ("subprocess.Popen", "git", ["git", "status"]),
        ("subprocess.Popen", None, [sys.executable, "-V"]),
        ("os.kill", os.getpid(), 15),
        ("import", "os"),
    ],
    ids=lambda event: event[0],
)
def test_the_rest_is_let_through(is_denied, event):
    assert not is_denied(*event)
