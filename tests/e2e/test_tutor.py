"""The tutor as a real process."""

import sys

import pytest

from docs.make_walkthrough import FOLDER, play_course
from tests.e2e.install import build_wheel, install
from tests.e2e.process import Terminal, pipe
from tests.learn.learner import COURSE


def test_watching_reacts_to_a_save_and_to_single_keys(tmp_path):
    assert pipe(f"learn start {tmp_path}").returncode == 0
    terminal = Terminal("learn", cwd=tmp_path)
    terminal.wait_for("[q]uit")
    terminal.process.send("h")
    terminal.wait_for("Hint 1 of 2")
    [(path, test)] = COURSE[0].read(1, "tests").items()
    (tmp_path / path).write_bytes(test)
    terminal.wait_for("GREEN")
    terminal.process.send("q")
    assert terminal.finish() == 0
    assert terminal.lines[0] == "OK. Red: your test fails, and for the right reason."


@pytest.mark.slow
def test_a_model_learner_finishes_the_course_from_the_wheel_as_the_walkthrough_says(tmp_path):
    commands = install(f"{build_wheel(tmp_path)}[learn]", tmp_path / "env")
    workspace = tmp_path / "work"
    pages = play_course([commands / "bulls-cows"], workspace)
    on_disk = {path.name: path.read_text("utf-8") for path in FOLDER.iterdir()}
    assert on_disk == pages, "The walkthrough is stale. Run: make walkthrough"

    assert pipe("", program=[commands / "pytest"], cwd=workspace).returncode == 0
    every_code = "".join(f"{number}\n" for number in range(1000, 10_000)).encode()
    game = pipe("-m mygame", b"Jane\n" + every_code, program=[sys.executable], cwd=workspace)
    assert b"Congratulations Jane!" in game.stdout
    report = pipe("learn report work --csv", program=[commands / "bulls-cows"], cwd=tmp_path)
    bugs = sum(len(lesson.get_bugs()) for lesson in COURSE)
    assert report.stdout.decode().splitlines()[1] == f"work,palindrome,8,{bugs},8"
