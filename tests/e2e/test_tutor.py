"""The tutor as a real process."""

import shutil
import signal
import sys
import time

import psutil
import pytest

from docs.make_walkthrough import FOLDER, play_course
from tests.e2e.install import build_wheel, install
from tests.e2e.process import ROOT, Terminal, pipe
from tests.tdd.learn.fizzbuzz import write_example
from tests.tdd.learn.learner import COURSE


@pytest.mark.slow
def test_watching_reacts_to_a_save_and_to_single_keys(tmp_path):
    assert pipe(["learn", "start", tmp_path]).returncode == 0
    terminal = Terminal("learn", cwd=tmp_path)
    terminal.wait_for("[q]uit")
    terminal.process.send("h")
    terminal.wait_for("Hint 1 of 2")
    [(path, test)] = COURSE[0].read(1, "tests").items()
    (tmp_path / path).write_bytes(test)
    terminal.wait_for("GREEN")
    terminal.process.send("q")
    assert terminal.finish() == 0
    assert terminal.lines[0] == "OK. Red: Your test fails, and for the right reason."


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT", "SIGKILL"])
def test_however_the_tutor_ends_nothing_is_left(tmp_path, ending):
    termios = pytest.importorskip("termios")
    workspace, scratch, ids = (tmp_path / name for name in ("work", "scratch", "ids"))
    scratch.mkdir()
    pipe(["learn", "start", workspace])
    (workspace / COURSE[0].test_files[0]).write_text(
        "import os, subprocess\n"
        "def test_a():\n"
        "    child = subprocess.Popen(['sleep', '99'], start_new_session=True)\n"
        f"    with open({str(ids)!r}, 'a') as file:\n"
        "        print(os.getppid(), os.getpid(), child.pid, file=file)\n"
        "    assert sum(range(10**15))\n"
    )
    terminal = Terminal("learn", cwd=workspace, TMPDIR=str(scratch))
    wait_until(lambda: ids.exists() and ids.read_text())

    assert is_running(ids.read_text().split()[0])
    terminal.process.kill(getattr(signal, ending))

    terminal.process.read()
    is_raw = not termios.tcgetattr(terminal.process.child_fd)[3] & termios.ICANON
    assert not is_raw or ending == "SIGKILL"
    terminal.finish()
    wait_until(lambda: not list(scratch.iterdir()))
    wait_until(lambda: not any(map(is_running, ids.read_text().split())))


def is_running(process):
    try:
        return psutil.Process(int(process)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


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
    bugs = sum(len(lesson.bugs) for lesson in COURSE)
    assert report.stdout.decode().splitlines()[1].startswith(f"work,assignment,10,{bugs},10,")
    verified = pipe(["learn", "verify", write_example(tmp_path)], program=[commands / "bulls-cows"])
    assert verified.stdout == b"fizzbuzz: a model learner finishes it.\n"


@pytest.mark.slow
def test_an_editors_run_button_starts_the_game(tmp_path):
    pipe(["learn", "start", tmp_path])
    result = pipe("__main__.py", program=[sys.executable], cwd=tmp_path / "mygame")
    assert b"Your game will play" in result.stdout


@pytest.mark.slow
def test_make_learn_installs_so_that_the_clone_stays_out_of_a_learners_way(tmp_path):
    if sys.platform == "win32":
        pytest.skip("Windows has no make")
    clone = tmp_path / "clone"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "my-game"))
    make = ["make", "learn", f"PYTHON={sys.executable}"]
    assert pipe("ARGS=list", program=make, cwd=clone).returncode == 0
    for path in clone.glob(".venv/**/*.pth"):  # As iCloud hides them.
        path.unlink()
    test_file = clone / "my-game" / COURSE[0].test_files[0]
    [test] = COURSE[0].read(1, "tests").values()
    test_file.write_bytes(b"from tests.fakes import ScriptedPrompt\n" + test)

    result = pipe("ARGS=check", program=make, cwd=clone)

    assert b"Red: Your test fails" in result.stdout
    assert b"Then run: make learn ARGS=check" in result.stdout
    assert (clone / "my-game/tests/fakes.py").exists()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no sh")
def test_the_command_that_start_prints_works_with_nothing_on_the_path(tmp_path):
    welcome = pipe(["learn", "start", tmp_path], PATH="").stdout.decode()
    command = " ".join(welcome.split()).partition("run: ")[2]

    result = pipe(["-c", f"{command} list"], program=["/bin/sh"], cwd=tmp_path, PATH="")

    assert b"leading-zero" in result.stdout
