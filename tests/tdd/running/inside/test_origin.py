import pytest

from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.runner import Runner

pytestmark = pytest.mark.slow

TESTS = b"""
import subprocess
import sys

import leap


def test_here():
    assert leap.WHICH == "copy"


def test_in_another_process():
    subprocess.run([sys.executable, "-c", "import leap; assert leap.WHICH == 'copy'"], check=True)
"""
# Two ways in which an editable install is set up when Python starts.
ON_THE_PATH = "import sys; sys.path.append({src!r})"
BY_A_HOOK = """
import sys
from importlib.util import spec_from_file_location

class Finder:
    def find_spec(name, path, target=None):
        return spec_from_file_location(name, {src!r} + "/leap.py") if name == "leap" else None

sys.meta_path.append(Finder)
"""


@pytest.mark.parametrize("install", [ON_THE_PATH, BY_A_HOOK], ids=["path", "hook"])
def test_an_editable_install_leads_to_the_copy(install, tmp_path, monkeypatch):
    src = tmp_path / "project" / "src"
    src.mkdir(parents=True)
    (src / "leap.py").write_text("WHICH = 'original'")
    (tmp_path / "sitecustomize.py").write_text(install.format(src=str(src)))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    files = {"src/leap.py": b"WHICH = 'copy'", "tests/test_leap.py": TESTS}

    with Runner() as runner:
        run = runner.run(Job(files, origin=str(src.parent), is_confined=False))

    assert run.is_clean
    assert len(run.statuses) == 2


def test_the_top_of_the_project_can_be_imported_from(runner):
    files = {"leap.py": b"", "tests/test_leap.py": b"import leap\ndef test_a(): pass"}
    assert runner.run(Job(files, origin="project")).is_clean


@pytest.mark.parametrize("name", ["statistics", "iniconfig"])
def test_a_module_of_the_project_comes_before_a_namesake_that_the_tutor_uses(runner, name):
    test = f"from {name} import MINE\ndef test_a(): assert MINE"
    files = {f"{name}.py": b"MINE = True", "test_a.py": test.encode()}
    assert runner.run(Job(files, origin="project")).is_clean
