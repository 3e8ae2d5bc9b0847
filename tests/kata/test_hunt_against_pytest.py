"""What a hunt reports is checked without its help: by plain pytest, and by plain Python."""

import json
import subprocess
import sys

import pytest

from tests.kata.projects import SAMPLE_PROJECTS, write_files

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


@pytest.mark.parametrize("name", SAMPLE_PROJECTS)
def test_each_bug_has_the_outcome_and_the_example_that_were_reported(name, tmp_path):
    sources = SAMPLE_PROJECTS[name]
    yours = write_files(tmp_path / "yours", sources)

    bugs = hunt(yours)["bugs"]

    assert any(bug["example"] for bug in bugs)
    for bug in bugs:
        bugged = write_files(tmp_path / "bugged", put_in(bug, sources))
        tests = run_python(bugged, "-m", "pytest", "-q", "--exitfirst")
        assert (tests.returncode != 0) == bool(bug["caught_by"]), bug
        if bug["caught_by"]:
            assert f"::{bug['caught_by']}" in tests.stdout
        if example := bug["example"]:
            assert evaluate(bug, yours) == example["yours"]
            assert evaluate(bug, bugged) == example["bugged"] != example["yours"]


def test_the_same_files_give_the_same_result_in_another_folder(tmp_path):
    here = write_files(tmp_path / "here", SAMPLE_PROJECTS["words"])
    there = write_files(tmp_path / "there", SAMPLE_PROJECTS["words"])
    assert hunt(here) == hunt(there)
