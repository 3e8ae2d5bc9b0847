import pytest

from bulls_cows.tdd.verdicts.directions import MAKE_FOLDER, Directions


@pytest.fixture
def directions(tmp_path, monkeypatch):
    """As under `make learn`, where the shell is one folder above the workspace."""
    (tmp_path / "assignment.txt").touch()
    monkeypatch.setenv(MAKE_FOLDER, "my-game")
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    return Directions(tmp_path)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Add it to `tests/test_a.py`.", "Add it to `my-game/tests/test_a.py`."),
        ("mygame/a.py is missing.", "my-game/mygame/a.py is missing."),
        ("Read assignment.txt.", "Read my-game/assignment.txt."),
        ("Run `pytest tests/test_a.py`.", "Run `(cd my-game && pytest tests/test_a.py)`."),
        ("Run `python -m mygame`.", "Run `(cd my-game && python -m mygame)`."),
    ],
)
def test_a_path_or_a_command_starts_from_the_shells_folder(directions, written, shown):
    assert directions.rewrite(written) == shown


@pytest.mark.parametrize("text", ["`from mygame.game import Game`", "your tests and/or code"])
def test_what_is_no_path_stays_as_it_is(directions, text):
    assert directions.rewrite(text) == text


def test_the_learners_own_lines_stay_as_they_are(directions):
    quoted = "\n    open(tests/a)\nassert 'tests/a' == 1"

    assert directions.rewrite_output(f"tests/a.py:3{quoted}") == f"my-game/tests/a.py:3{quoted}"


def test_a_shell_below_the_workspace_is_led_up(tmp_path, monkeypatch):
    (tmp_path / "tests").mkdir()
    monkeypatch.chdir(tmp_path / "tests")

    assert Directions(tmp_path).rewrite("mygame/a.py") == "../mygame/a.py"
