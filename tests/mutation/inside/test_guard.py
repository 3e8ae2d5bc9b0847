import os
import random
import socket
import subprocess
import sys
import time
from contextlib import suppress
from datetime import date

import pytest

from bulls_cows.mutation.inside.guard import Guard, StoppedError


@pytest.fixture
def guard(tmp_path):
    return Guard(tmp_path, __file__)


def test_a_harmless_call_gives_its_value_and_prints_nothing(guard, capsys):
    assert guard.run(lambda: print("Hello") or 3, 100) == 3
    assert capsys.readouterr().out == ""


def test_a_file_of_the_project_may_be_read(guard, tmp_path):
    (tmp_path / "words").write_text("one")
    assert guard.run((tmp_path / "words").read_text, 1000) == "one"


@pytest.mark.parametrize(
    "harm",
    [
        lambda file: file.unlink(),
        lambda file: file.write_text("lost"),
        lambda file: file.rename(file.with_name("other")),
        lambda file: file.with_name("folder").mkdir(),
        lambda file: os.truncate(file, 0),
        lambda file: subprocess.run([sys.executable, "-c", f"open({str(file)!r}, 'w')"]),
    ],
    ids=["delete", "write", "rename", "mkdir", "truncate", "process"],
)
def test_harm_is_stopped_before_it_is_done(guard, tmp_path, harm):
    file = tmp_path / "precious"
    file.write_text("kept")

    with pytest.raises(StoppedError):
        guard.run(lambda: harm(file), 100_000)

    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_a_file_that_was_opened_earlier_is_not_written_to(guard, tmp_path):
    with (tmp_path / "log").open("w") as log, pytest.raises(StoppedError):
        guard.run(lambda: log.write("a"), 100)
    assert (tmp_path / "log").read_text() == ""


@pytest.mark.parametrize("outside", [socket.socket, random.random, time.time, date.today, input])
def test_a_socket_chance_the_clock_and_the_keyboard_are_out_of_reach(guard, outside):
    with pytest.raises(StoppedError):
        guard.run(lambda: outside(), 1000)


def test_a_call_that_catches_the_stop_is_dropped_all_the_same(guard, tmp_path):
    def hide_it():
        with suppress(BaseException):
            (tmp_path / "new").touch()

    with pytest.raises(StoppedError):
        guard.run(hide_it, 1000)


def test_a_loop_without_end_is_stopped(guard):
    with pytest.raises(StoppedError):
        guard.run(lambda: sum(1 for _ in iter(int, 1)), 1000)


def test_afterwards_everything_is_allowed_again(guard, tmp_path):
    guard.run(int, 100)
    assert (tmp_path / "new").write_text("a") == 1
