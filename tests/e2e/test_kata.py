"""`kata` as a real process."""

import pytest

from tests.e2e.process import Terminal, pipe
from tests.tdd.kata.projects import IMPORT, LEAP, PASSING, write_files


@pytest.mark.slow
def test_a_new_project_goes_from_amber_through_red_to_green(tmp_path):
    assert pipe("kata new leap", cwd=tmp_path).returncode == 0
    root = tmp_path / "leap"
    terminal = Terminal("kata", cwd=root / "tests")
    terminal.wait_for("no test so far")
    write_files(root, {"tests/test_leap.py": IMPORT + PASSING})
    terminal.wait_for("leap has no is_leap yet")
    write_files(root, {"leap/__init__.py": LEAP})
    terminal.wait_for("1 test passes")
    terminal.process.send("q")
    assert terminal.finish() == 0
    assert terminal.lines[0].startswith("Kata: leap  Lights: A")
