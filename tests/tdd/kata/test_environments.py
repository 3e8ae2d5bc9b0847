"""Projects whose Python, plugins or layout are not the tutor's own."""

import json
import os
import subprocess
import sys

import pytest

from tests.e2e.process import pipe
from tests.tdd.kata.projects import GREEN, write_files

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="needs bin/")]

# The oldest that docs/kata.md allows. CI names its Python 3.10 in this variable.
OLDEST_PYTHON = os.getenv("OLDEST_PYTHON") or sys.executable
OLDEST_PACKAGES = ["pytest==7.0.0", "pluggy==1.2.0"]
OPENS_A_FILE = {
    "notes.py": "def is_long(path):\n    with open(path) as file:\n        return "
    "len(file.read()) > 3",
    "test_notes.py": "from notes import is_long\ndef test_a(tmp_path):\n"
    "    (tmp_path / 'a').write_text('a')\n    assert not is_long(tmp_path / 'a')",
}


def make_environment(folder, packages, python=sys.executable):
    subprocess.run([python, "-m", "venv", folder], check=True)
    subprocess.run(
        [folder / "bin/pip", "install", "-q", *packages], check=True, capture_output=True
    )
    return folder / "bin/python"


def run_kata(tmp_path, action, sources=GREEN, python=sys.executable):
    project = write_files(tmp_path / "project", sources)
    return pipe(["kata", action, "--json", "--python", python], cwd=project)


def test_the_oldest_python_and_pytest_are_checked_and_hunted(tmp_path):
    python = make_environment(tmp_path / "env", OLDEST_PACKAGES, OLDEST_PYTHON)

    assert run_kata(tmp_path, "check", python=python).returncode == 0
    assert any(
        bug["test"] for bug in json.loads(run_kata(tmp_path, "hunt", python=python).stdout)["bugs"]
    )


def test_a_pluggy_that_is_too_old_is_named(tmp_path):
    python = make_environment(tmp_path / "env", ["pytest==7.2.1", "pluggy==1.0.0"])

    assert (
        b"it has pluggy 1.0.0, and I need 1.2" in run_kata(tmp_path, "check", python=python).stderr
    )


def test_xdist_beside_rerunfailures_is_hunted(tmp_path):
    python = make_environment(tmp_path / "env", ["pytest-xdist", "pytest-rerunfailures"])

    assert json.loads(run_kata(tmp_path, "hunt", python=python).stdout)["valid"]


def test_a_function_that_opens_a_file_is_hunted(tmp_path):
    assert json.loads(run_kata(tmp_path, "hunt", OPENS_A_FILE).stdout)["valid"]


def test_too_little_coverage_is_named_and_leaves_the_light_green(tmp_path):
    settings = "[pytest]\naddopts = --cov=. --cov-fail-under=100"
    sources = GREEN | {"pytest.ini": settings, "unused.py": "a = 1"}

    result = json.loads(run_kata(tmp_path, "check", sources).stdout)

    assert result["light"] == "green"
    assert "your settings ask for 100%" in result["message"]


def test_a_link_to_a_folder_outside_leads_there(tmp_path):
    test = "from pathlib import Path\ndef test_a():\n    assert Path('data/a').read_text() == 'a'"
    write_files(tmp_path, {"shared/a": "a", "project/test_data.py": test})
    (tmp_path / "project/data").symlink_to(tmp_path / "shared")

    assert run_kata(tmp_path, "check").returncode == 0
    assert json.loads(run_kata(tmp_path, "hunt").stdout)["valid"]


def test_a_failure_is_to_be_seen_with_the_projects_own_python(tmp_path):
    python = make_environment(tmp_path / "env", ["pytest"])
    sources = {"test_a.py": "def test_a():\n    {}[1]"}

    advice = json.loads(run_kata(tmp_path, "check", sources, python).stdout)["advice"]

    assert f"`{python} -m pytest test_a.py`" in advice
