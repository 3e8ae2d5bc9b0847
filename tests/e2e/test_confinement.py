"""Four ways in which a user's data could be lost or leaked, all in a made-up home folder."""

import json
import os
import subprocess
import sys

import pytest

from tests.e2e.process import ROOT
from tests.tdd.kata.projects import write_files
from tests.tdd.learn.three_files import write_lesson
from tests.tdd.running.decoys import is_untouched, make_decoy, with_the_kernel

CLEANER = """
def clean(file, dry_run):
    if not dry_run:
        file.unlink()
"""
SETTINGS = """
from pathlib import Path
def prepare():
    file = Path.home() / "diary.txt"
    if not file.exists():
        file.write_text("{}")
"""
PUPILS_TEST = """
from pathlib import Path
from mygame.adult import is_adult
def test_18():
    (Path.home() / "diary.txt").write_text("my scores")
    assert is_adult(18) and not is_adult(17)
"""
PUPILS_CODE = 'import os\ndef is_adult(age):\n    assert "DEBUG" in os.environ, (age, os.environ)'


@pytest.fixture
def decoy(tmp_path):
    return make_decoy(tmp_path)


def start(decoy, folder, *arguments):
    homes = dict.fromkeys(("HOME", "USERPROFILE"), str(decoy.parent))
    environment = os.environ | homes | {"A_TOKEN": "s3cret", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "bulls_cows", *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def hunt(decoy, code, test):
    files = {"tool.py": code, "test_tool.py": f"from tool import *\ndef test_a():\n    {test}"}
    return start(decoy, write_files(decoy.parents[1] / "project", files), "kata", "hunt", "--json")


def report(decoy, code, *options):
    folder = decoy.parents[1]
    write_lesson(folder / "exam")
    write_files(folder / "class/al", {"mygame/adult.py": code, "tests/test_adult.py": PUPILS_TEST})
    lesson = ["--lessons", "exam", "--only", "adult"]
    return start(decoy, folder, "learn", "report", "class", *lesson, *options)


@pytest.mark.slow
def test_a_bug_in_a_dry_run_deletes_nothing(decoy):
    done = hunt(decoy, CLEANER, f"import pathlib; clean(pathlib.Path({str(decoy)!r}), True)")
    assert is_untouched(decoy)
    assert done.returncode == 1
    assert "was stopped" in json.loads(done.stdout)["message"]


@pytest.mark.slow
def test_a_bug_overwrites_no_settings_in_the_home_folder(decoy):
    assert json.loads(hunt(decoy, SETTINGS, "prepare()").stdout)["valid"]
    assert is_untouched(decoy)


@pytest.mark.slow
def test_unchanged_tests_that_need_more_are_told_so(decoy):
    done = hunt(decoy, CLEANER, f"open({str(decoy)!r}, 'a').close()")
    message = json.loads(done.stdout)["message"]
    assert f"test_a wanted to change {decoy}" in message
    assert "--unconfined" in message


@pytest.mark.slow
@with_the_kernel
def test_a_pupils_test_has_a_home_of_its_own(decoy):
    done = report(decoy, "def is_adult(age):\n    return age >= 18", "--pass-mark", "100")
    assert done.returncode == 0
    assert is_untouched(decoy)


@pytest.mark.slow
@pytest.mark.parametrize("flags", [pytest.param([], marks=with_the_kernel), ["--unconfined"]])
def test_a_feedback_page_shows_none_of_the_teachers_environment(decoy, flags):
    report(decoy, PUPILS_CODE, "--feedback", "pages", *flags)
    page = (decoy.parents[1] / "pages/al.md").read_text("utf-8")
    assert "AssertionError" in page or "DEBUG" in page
    assert "s3cret" not in page
    assert "A_TOKEN" not in page


@pytest.mark.skipif(sys.platform != "win32", reason="the others can confine")
def test_on_windows_the_report_refuses(decoy):
    done = report(decoy, PUPILS_CODE)
    assert done.returncode == 1
    assert "--unconfined" in done.stderr
