import shutil
import sys

import pytest

from bulls_cows.tdd.verdicts.directions import MAKE_FOLDER, make_runnable
from bulls_cows.terminal import program
from bulls_cows.terminal.program import get_program, name_command

SUFFIX = ".exe" if sys.platform == "win32" else ""


@pytest.fixture(autouse=True)
def started_as_bulls_cows(tmp_path, monkeypatch):
    """Here the commands are really looked for. They are installed in `ours`, and not on PATH."""
    for folder in ("ours", "theirs"):
        (tmp_path / folder).mkdir()
        for name in ("bulls-cows", "pytest"):
            script = tmp_path / folder / f"{name}{SUFFIX}"
            script.write_text(f"#!{folder}/python")
            script.chmod(0o755)
    monkeypatch.setattr("sysconfig.get_path", lambda *_: str(tmp_path / "ours"))
    monkeypatch.setattr(program, "get_python", lambda: "/env/python")
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("UV", raising=False)
    monkeypatch.setattr(sys, "path", [*sys.path, str(program.PACKAGE.parent)])


def test_a_command_that_the_shell_finds_keeps_its_name(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "ours"))
    assert get_program() == "bulls-cows"
    assert make_runnable("`bulls-cows learn` or `pytest`") == "`bulls-cows learn` or `pytest`"


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("Then run: bulls-cows learn check", "Then run: /env/python -m bulls_cows learn check"),
        ("Run `bulls-cows kata new a`.", "Run `/env/python -m bulls_cows kata new a`."),
        ("Run `pytest`.", "Run `/env/python -m pytest`."),
        ("Run `pytest --cov=mygame`.", "Run `/env/python -m pytest --cov=mygame`."),
        ("Play `python -m mygame.assignment`", "Play `/env/python -m mygame.assignment`"),
    ],
)
def test_a_command_that_the_shell_would_not_find_goes_through_python(written, printed):
    assert make_runnable(written) == printed


@pytest.mark.parametrize(
    "text",
    [
        "pytest cannot load your files.",
        "`pytest.ini`, `import pytest` and `pytest.raises`",
        "Open bulls-cows in your editor.",
        "It goes wrong here.\n```\nassert '`pytest`' == 'bulls-cows learn'\n```",
    ],
)
def test_what_is_no_command_stays_as_it_is(text):
    assert make_runnable(text) == text


def test_the_command_of_another_installation_does_not_count(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "theirs"))
    assert make_runnable("`pytest`") == "`/env/python -m pytest`"


def test_pipx_puts_the_game_on_the_path_but_not_pytest(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    shutil.copy(tmp_path / "ours" / f"bulls-cows{SUFFIX}", tmp_path / "bin")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    printed = make_runnable("`bulls-cows learn`, `pytest`")

    assert printed == "`bulls-cows learn`, `/env/python -m pytest`"


def test_the_path_that_uv_run_lends_is_not_the_shells(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "ours"))
    monkeypatch.setenv("UV", "/bin/uv")
    assert get_program() == "/env/python -m bulls_cows"


@pytest.mark.parametrize(
    ("folder", "written", "printed"),
    [
        ("my-game", "Run: bulls-cows learn", "Run: make learn"),
        ("my-game", "Run: bulls-cows learn check", "Run: make learn ARGS=check"),
        ("a b", "`bulls-cows learn goto game`.", "`make learn DIR='a b' ARGS='goto game'`."),
    ],
)
def test_after_make_learn_the_shell_is_in_the_clone(monkeypatch, folder, written, printed):
    monkeypatch.setenv(MAKE_FOLDER, folder)
    assert make_runnable(written) == printed


def test_a_clone_that_is_not_installed_is_named_since_a_workspace_is_elsewhere(monkeypatch):
    monkeypatch.setattr(program, "PACKAGE", program.Path("/clone/bulls_cows"))
    assert make_runnable("bulls-cows learn") == f"/env/python {program.PACKAGE} learn"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows' shells do not expand ~ there")
def test_the_home_folder_is_written_short(monkeypatch):
    monkeypatch.setenv("HOME", "/env")
    assert make_runnable("`pytest`") == "`~/python -m pytest`"


def test_a_command_that_does_not_fit_gets_a_line_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "ours"))
    assert name_command("Run:", "resume", width=80) == "Run: bulls-cows resume"
    assert name_command("Run:", "resume", width=20) == "Run:\nbulls-cows resume"


def test_a_kata_is_not_started_through_make(monkeypatch):
    monkeypatch.setenv(MAKE_FOLDER, "my-game")
    assert make_runnable("`bulls-cows kata`") == "`/env/python -m bulls_cows kata`"
