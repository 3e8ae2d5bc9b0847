"""Make a plain project, which needs pytest but never the tutor."""

import keyword
import re
import sys
from pathlib import Path

from bulls_cows.tdd.kata.project import BESIDE_THE_CODE, NEVER_SEARCHED
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.terminal.own_files import add_missing

NEEDED_BY_PYTEST = (
    *("pytest", "pytest_cov", "coverage", "hypothesis", "pluggy", "iniconfig", "packaging"),
    *("pygments", "py", "msgspec", "platformdirs", "bulls_cows"),
)
KEPT_FOR_TOOLS = ("conftest", "src", "mutants", "htmlcov", *BESIDE_THE_CODE, *NEVER_SEARCHED)
GITIGNORE = """\
__pycache__/
.*_cache/
.hypothesis/
.coverage
.coverage.*
htmlcov/
.venv/
venv/
.idea/
.DS_Store
"""
SETTINGS = """\
[tool.pytest.ini_options]
testpaths = ["tests"]
pythonpath = ["."]

[tool.coverage.run]
source = ["{name}"]
branch = true

[tool.coverage.report]
show_missing = true
"""
CODE = '"""The code goes here, once a failing test asks for it."""\n'
TESTS = """\
import {name}

# The test list. Write down each behaviour that you can think of, the simplest first:
# - ...
# - ...
#
# Then take one, and write its test before its code. A test looks like this:
#
# def test_what_it_should_do():
#     assert {name}.some_function(1) == "what you expect"
"""


def find_objection(name: str) -> str:
    """Return why a package cannot have this name, or "" if it can."""
    if not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
        rule = "it must start with a letter, and have only the letters a to z, digits and _"
        mended = re.sub(r"[- .]", "_", name)
        is_mended = mended != name and not find_objection(mended)
        return f"{rule}. Try {mended}" if is_mended else rule
    if keyword.iskeyword(name):
        return "that is a keyword of Python's"
    if name.lower() in map(str.lower, sys.stdlib_module_names):
        return "Python has a standard module of that name"
    if name.lower() in NEEDED_BY_PYTEST:
        return "the tests need a package of that name"
    if name.lower() in KEPT_FOR_TOOLS or re.fullmatch(r"tests?(_.*)?|.*_tests?", name.lower()):
        return "that name is kept for a project's tests and tools"
    return ""


def make_project(folder: Path) -> None:
    """The package is named after the folder."""
    name = folder.name
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        what = "has files in it" if folder.is_dir() else "is a file"
        raise TutorError(f"{name} {what} already, and I overwrite nothing. Choose another name.")
    files = {
        f"{name}/__init__.py": CODE,
        f"tests/test_{name}.py": TESTS.format(name=name),
        "pyproject.toml": SETTINGS.format(name=name),
        ".gitignore": GITIGNORE,
    }
    add_missing(folder, {path: text.encode() for path, text in files.items()})


def describe_project(name: str) -> str:
    return (
        f"Your project is ready. Open {name} in your editor, and write your test list in "
        f"tests/test_{name}.py.\n"
        "Then, in a terminal in that folder, run: bulls-cows kata"
    )
