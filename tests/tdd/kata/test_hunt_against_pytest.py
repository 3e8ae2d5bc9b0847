"""What a hunt reports is checked without its help: by plain pytest, and by plain Python."""

import json
import subprocess
import sys

import pytest

from tests.e2e.install import install
from tests.tdd.kata.projects import GAPS, SAMPLE_PROJECTS, write_files

pytestmark = pytest.mark.slow

EVALUATE = """
import importlib, sys
module, call = sys.argv[1:]
try:
    print(repr(eval(call, vars(importlib.import_module(module)))))
except Exception as error:
    print("raises", repr(error))
"""


def run_python(folder, *arguments):
    command = [sys.executable, "-B", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def hunt(folder):
    return json.loads(run_python(folder, "-m", "bulls_cows", "kata", "hunt", "--json").stdout)


def put_in(bug, sources):
    lines = sources[bug["file"]].splitlines(keepends=True)
    before = "".join(lines[: bug["line"] - 1])
    rest = "".join(lines[bug["line"] - 1 :])
    assert rest.startswith(bug["old"])
    return sources | {bug["file"]: before + bug["new"] + rest.removeprefix(bug["old"])}


def evaluate(bug, folder):
    module = bug["file"].removesuffix(".py").replace("/", ".")
    return run_python(folder, "-c", EVALUATE, module, bug["example"]["call"]).stdout.strip()


def paste(folder, sources, tests):
    """Return the run of just these tests, each in a file of its own."""
    pasted = {f"tests/test_pasted_{number}.py": test for number, test in enumerate(tests)}
    return run_python(write_files(folder, sources | pasted), "-m", "pytest", *pasted)


@pytest.mark.parametrize("name", GAPS)
def test_a_project_with_a_gap_is_red_and_its_tests_to_paste_pass(name, tmp_path):
    result = hunt(write_files(tmp_path, GAPS[name]))
    tests = {bug["test"] for bug in result["bugs"] if bug["test"]}
    assert result["light"] == "red"
    assert paste(tmp_path, GAPS[name], tests).returncode == 0


@pytest.mark.parametrize("name", ["leap", "roman", "words", "changed-in-place", "what-it-prints"])
def test_each_bug_has_the_outcome_and_the_example_that_were_reported(name, tmp_path):
    sources = (SAMPLE_PROJECTS | GAPS)[name]
    yours = write_files(tmp_path / "yours", sources)
    bugs = hunt(yours)["bugs"]
    assert any(bug["test"] for bug in bugs)

    for number, bug in enumerate(bugs):
        bugged = write_files(tmp_path / str(number), put_in(bug, sources))
        tests = run_python(bugged, "-m", "pytest", "-q", "--exitfirst")
        assert (tests.returncode != 0) == bool(bug["caught_by"]), bug
        if bug["caught_by"]:
            assert bug["caught_by"] in tests.stdout
        if bug["test"]:
            assert paste(bugged, {}, [bug["test"]]).returncode == 1
        if example := bug["example"]:
            assert evaluate(bug, yours) == example["yours"]
            assert evaluate(bug, bugged) == example["bugged"] != example["yours"]


def test_it_runs_in_the_projects_own_python_which_has_only_pytest(tmp_path, monkeypatch):
    for name in ("VIRTUAL_ENV", "CONDA_PREFIX"):
        monkeypatch.delenv(name, raising=False)
    install("pytest", tmp_path / ".venv")
    check = "import importlib.util\nassert not importlib.util.find_spec('msgspec')"
    result = hunt(write_files(tmp_path, GAPS["money-and-dates"] | {"conftest.py": check}))
    assert (result["valid"], result["light"]) == (True, "red")


def test_the_same_files_give_the_same_result_in_another_folder(tmp_path):
    here = write_files(tmp_path / "here", SAMPLE_PROJECTS["words"])
    there = write_files(tmp_path / "there", SAMPLE_PROJECTS["words"])
    assert hunt(here) == hunt(there)
