"""Each path and command that the tutor shows works in a new terminal, from where the learner is."""

import os
import re
import shutil
import sys

import pytest

from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.workspace.folder import Workspace
from bulls_cows.tdd.learn.workspace.progress import Progress, write_progress
from tests.e2e.process import ROOT, Terminal, pipe
from tests.tdd.learn.learner import COURSE, finish, save

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="needs make")]

NAMES_A_PLACE = r"mygame|tests/|\.txt|`pytest"
COMMAND = r"(?m)`((?:\(?cd |make |\S*/bin/)[^`]*)`|^Then run:\s(.*)"
EVERY_GUESS = "".join(f"{number}\n" for number in range(1000, 10_000))
NEW_TERMINAL = {"PATH": os.defpath, "VIRTUAL_ENV": ""}


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    clone = tmp_path_factory.mktemp("home") / "clone"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "my-game"))
    started = pipe(["learn", "ARGS=list", f"PYTHON={sys.executable}"], program=["make"], cwd=clone)
    assert started.returncode == 0
    return clone


def run(command, folder, typed=""):
    return pipe(["-c", command], typed.encode(), ["/bin/sh"], folder, **NEW_TERMINAL)


def list_places():
    """Yield each lesson's start, and each stage whose task has a path or a command in it."""
    for lesson in COURSE:
        yield lesson, Position()
        for step in lesson.steps:
            for stage in (Stage.RED, Stage.GREEN, Stage.REFACTOR):
                if re.search(NAMES_A_PLACE, step.get_text(stage)):
                    yield lesson, Position(step.number, stage)
        if re.search(NAMES_A_PLACE, lesson.get_text("Bug hunt")):
            yield lesson, Position(len(lesson.steps), Stage.HUNT)


@pytest.mark.parametrize(
    ("tutor", "shell_folder", "workspace"),
    [
        ("make learn ARGS='{}'", ".", "my-game"),
        ("make learn DIR='../my work' ARGS='{}'", ".", "../my work"),
        ("../.venv/learn/bin/python -m bulls_cows learn {}", "own", "own"),
    ],
    ids=["make", "make with DIR", "no make"],
)
def test_what_is_shown_works_as_it_is_shown(clone, tutor, shell_folder, workspace):
    root = clone / workspace
    folder = clone / shell_folder
    if not root.exists():
        Workspace.create(root, COURSE)
    save(Workspace(root), finish(*COURSE))

    def show(action):
        return run(tutor.format(action), folder).stdout.decode()

    screens = []
    for lesson, position in list_places():
        write_progress(root, Progress(lesson.name, {lesson.name: position}))
        screens.append(show(f"goto {lesson.name}"))
    screens.append(show("solution"))
    code = (root / COURSE[-1].modules[0]).read_bytes()
    save(Workspace(root), {COURSE[-1].modules[0]: code + b"1 / 0\n"})
    screens.append(show("check"))
    save(Workspace(root), {COURSE[-1].modules[0]: code})
    shown = "\n".join(screens)
    commands = {quoted or bare for quoted, bare in re.findall(COMMAND, shown)}
    prose = re.sub(COMMAND, "", shown).replace("my\nwork", "my work")
    paths = set(re.findall(r"(?:\.\./my )?[\w./-]+\.(?:py|txt)\b", prose))

    assert len(paths) > len(COURSE)
    for path in paths:
        assert (folder / path).resolve(strict=True).is_relative_to(root.resolve()), path
    assert any("pytest" in command for command in commands)
    assert any("-m mygame" in command for command in commands)
    for command in commands:
        typed = "quit\n" if "assignment" in command else f"Jane\n{EVERY_GUESS}"
        result = run(command, folder, typed)
        assert (result.returncode, result.stderr) == (0, b""), (command, result.stdout)


def test_the_last_lessons_commands_lead_to_a_kata(clone):
    last = COURSE[-1]
    write_progress(clone / "my-game", Progress(last.name, {last.name: Position(1, Stage.DONE)}))
    recap = run(f"make learn ARGS='goto {last.name}'", clone).stdout.decode()
    leave, new, enter, watch = (quoted for quoted, _ in re.findall(COMMAND, recap) if quoted)

    result = run(f"{leave} && {new} && {enter} && {watch} check", clone)

    assert b"tests/test_roman.py" in result.stdout


def test_after_ctrl_c_make_adds_no_error(clone):
    terminal = Terminal("learn", program=["make"], cwd=clone)
    terminal.wait_for("[q]uit")

    terminal.press("\x03")
    terminal.finish()

    assert "Stopped." in terminal.lines[-1]
