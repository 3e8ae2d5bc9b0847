import json
import os
from pathlib import Path

import pytest

from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.workspace.progress import (
    FILE,
    DamagedProgressError,
    Progress,
    read_progress,
    write_progress,
)
from bulls_cows.tdd.running.errors import TutorError, WorkspaceError
from tests.tdd.learn.learner import COURSE, SAMPLES

SAMPLE = SAMPLES / "version-1"
GOOD = json.loads((SAMPLE / FILE).read_text())


def test_the_sample_of_version_1_opens_whole():
    assert read_progress(SAMPLE, COURSE) == Progress(
        lesson="counting",
        positions={"leading-zero": Position(3, Stage.DONE), "counting": Position(2, Stage.GREEN)},
        hint_topic="green",
        hints_shown=1,
    )


def test_the_sample_of_version_2_opens_whole_even_without_its_teachers_lesson(tmp_path):
    write_progress(tmp_path, read_progress(SAMPLES / "version-2", COURSE))
    old = (SAMPLES / "version-2" / FILE).read_text()
    assert (tmp_path / FILE).read_text() == old.replace('"version": 2', '"version": 3')


def test_the_sample_of_version_1_is_written_again_as_version_3_with_nothing_lost(tmp_path):
    write_progress(tmp_path, read_progress(SAMPLE, COURSE))
    assert json.loads((tmp_path / FILE).read_text()) == GOOD | {"version": 3}


def test_the_sample_of_version_3_is_written_again_as_it_is(tmp_path):
    write_progress(tmp_path, read_progress(SAMPLES / "version-3", COURSE))
    assert (tmp_path / FILE).read_text() == (SAMPLES / "version-3" / FILE).read_text()


@pytest.mark.parametrize(
    ("old", "new"), [("red", "red"), ("green", "green"), ("refactor", "red"), ("done", "done")]
)
def test_a_step_of_palindrome_from_version_1_is_dropped(tmp_path, old, new):
    places = {"palindrome": {"step": 4, "stage": old}}
    (tmp_path / FILE).write_text(json.dumps(GOOD | {"places": places}))
    assert read_progress(tmp_path, COURSE).positions == {"palindrome": Position(1, Stage(new))}


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\x00",
        b"[]",
        pytest.param(b"[" * 100_000, id="deep"),
        *(
            json.dumps(GOOD | change).encode()
            for change in (
                {"version": "1"},
                {"lesson": "x"},
                {"places": []},
                {"places": {"counting": {"step": 99}}},
                {"places": {"counting": {"stage": "blue"}}},
                {"hints_shown": None},
            )
        ),
    ],
)
def test_a_damaged_file_is_explained(tmp_path, content):
    (tmp_path / FILE).write_bytes(content)
    with pytest.raises(DamagedProgressError, match=r"damaged.*learn goto"):
        read_progress(tmp_path, COURSE)


def test_a_newer_file_is_not_called_damaged(tmp_path):
    (tmp_path / FILE).write_text('{"version": 4}')
    with pytest.raises(TutorError, match="newer version"):
        read_progress(tmp_path, COURSE)


class PowerCutError(Exception):
    pass


def cut_the_power(file):
    raise PowerCutError


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    write_progress(tmp_path, Progress("counting", positions={}))
    monkeypatch.setattr(os, "fsync", cut_the_power)

    with pytest.raises(PowerCutError):
        write_progress(tmp_path, Progress("game", positions={}))

    assert read_progress(tmp_path, COURSE).lesson == "counting"
    assert [path.name for path in tmp_path.iterdir()] == [FILE]


@pytest.fixture
def deny(monkeypatch):
    """Call it to have a method of Path refused so many times, as while a scanner has the file."""
    monkeypatch.setattr("bulls_cows.tdd.learn.workspace.progress.sleep", lambda seconds: None)

    def deny_method(name, times):
        real = getattr(Path, name)
        refusals = [PermissionError(13, "Access is denied")] * times

        def refuse_at_first(*arguments):
            if refusals:
                raise refusals.pop()
            return real(*arguments)

        monkeypatch.setattr(Path, name, refuse_at_first)

    return deny_method


@pytest.mark.parametrize("method", ["replace", "read_bytes"])
def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(tmp_path, deny, method):
    deny(method, times=3)
    write_progress(tmp_path, Progress("game", positions={}))
    assert read_progress(tmp_path, COURSE).lesson == "game"


def test_a_file_that_another_program_holds_for_good_is_named(tmp_path, deny):
    deny("replace", times=1000)
    with pytest.raises(WorkspaceError, match=f"{FILE}.*Access is denied"):
        write_progress(tmp_path, Progress("game", positions={}))
    assert list(tmp_path.iterdir()) == []
