import sys
from dataclasses import replace

import pytest

from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.running.errors import WorkspaceError
from bulls_cows.tdd.running.outcome import Settings
from bulls_cows.tdd.running.snapshot import MAX_BYTES
from tests.tdd.kata.projects import LEAP, PASSING, as_project, write_files


@pytest.mark.parametrize(
    ("code", "tests"),
    [
        ("leap.py", "leap_test.py"),
        ("leap/__init__.py", "tests/test_leap.py"),
        ("src/leap/rules.py", "src/leap/tests/test_rules.py"),
    ],
)
def test_code_and_tests_are_told_apart_in_any_layout(code, tests):
    project = as_project({code: LEAP, tests: PASSING})
    assert project.code_files == [code]
    assert project.test_files == [tests]


@pytest.mark.parametrize(
    "path",
    [
        "conftest.py",
        "setup.py",
        "docs/conf.py",
        "tests/fakes.py",
        "build/lib/leap.py",
        "tests.py",
        "leap_unittest.py",
    ],
)
def test_helpers_and_tools_are_neither(path):
    project = as_project({path: LEAP})
    assert project.code_files == project.test_files == []


def test_a_helper_beside_the_code_is_known_by_its_import_of_pytest():
    project = as_project({"fakes.py": "import pytest", "leap.py": f"import pytest\n{PASSING}"})
    assert project.code_files == ["leap.py"]


def test_the_projects_settings_say_which_files_are_tests():
    settings = Settings("pytest.ini", ("check_*.py",), ("specs", "leap"))
    paths = ["specs/check_a.py", "specs/fakes.py", "check_b.py", "leap/__init__.py"]
    project = as_project(dict.fromkeys(paths, ""), settings=settings)
    assert project.test_files == ["specs/check_a.py"]
    assert "specs/fakes.py" not in project.code_files
    assert "leap/__init__.py" in project.code_files


def test_code_stays_code_when_pytest_reads_every_file():
    project = as_project({"a.py": LEAP, "b.py": PASSING})
    project = replace(project, settings=Settings(python_files=("*.py",)))
    assert project.code_files == ["a.py"]
    assert project.test_files == ["b.py"]


def test_a_folder_that_is_too_large_is_refused_in_katas_own_words(tmp_path):
    (tmp_path / "film").write_bytes(bytes(MAX_BYTES + 1))
    with pytest.raises(WorkspaceError, match=r"too large for kata.* 20 MB .* at film") as caught:
        Project.read(tmp_path)
    assert "workspace" not in str(caught.value)


def test_scripts_are_code_only_where_there_is_no_other():
    assert as_project({"scripts/a.py": LEAP, "leap.py": LEAP}).code_files == ["leap.py"]
    assert as_project({"scripts/a.py": LEAP}).code_files == ["scripts/a.py"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no executable bits")
def test_the_copy_keeps_executable_bits_and_links(runner, tmp_path):
    test = "import os\ndef test_a(): assert not os.system('./linked/run.sh')"
    (tmp_path / "data").mkdir()
    root = write_files(
        tmp_path / "project", {"tools/run.sh": "#!/bin/sh\n", "test_a.py": test}
    ).resolve()
    (root / "tools/run.sh").chmod(0o755)
    (root / "linked").symlink_to("tools")
    (root / "out").symlink_to("../data")
    project = Project.read(root)
    assert project.links == {"linked": "tools", "out": str(root.with_name("data"))}
    assert runner.run(project.job).is_clean
