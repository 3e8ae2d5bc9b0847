import sys

import pytest

from bulls_cows.tdd.kata.imports import explain_import
from bulls_cows.tdd.running.outcome import Error, Failure, Settings, SourceLine, TestId
from bulls_cows.tdd.verdicts.verdict import Light
from tests.tdd.kata.projects import LEAP, as_project

TESTS = "tests/test_leap.py"


def explain_missing(module, sources, importer=TESTS, **more):
    lines = (SourceLine(importer, 1),)
    failure = Failure(TestId(TESTS), Error.UNKNOWN_MODULE, "No module", lines, module)
    return explain_import(failure, as_project({TESTS: f"import {module}"} | sources, **more))


def explain_error(text):
    return explain_import(Failure(TestId(TESTS), Error.OTHER, text), as_project({"leap.py": LEAP}))


@pytest.mark.parametrize(
    ("module", "sources", "file"),
    [
        ("leap", {}, "leap.py"),
        ("years", {}, "years.py"),
        ("my_years", {"pyproject.toml": '[project]\nname = "my-years"'}, "my_years.py"),
        ("leap", {"src/": ""}, "src/leap.py"),
        ("leap.rules", {"src/leap/__init__.py": ""}, "src/leap/rules.py"),
    ],
)
def test_a_module_that_is_not_written_yet_is_red(module, sources, file):
    verdict = explain_missing(module, sources)
    assert verdict.light is Light.RED
    assert verdict.advice == f"Make `{file}`, and save."


@pytest.mark.parametrize(
    ("module", "sources", "importer"),
    [
        ("requests", {}, TESTS),
        ("yaml", {"leap/__init__.py": "", "leap/yaml.py": ""}, "leap/yaml.py"),
        ("moon_phase", {"requirements-dev.txt": "Moon-Phase==1"}, TESTS),
        ("moon", {"leap.py": "import moon"}, "leap.py"),
        ("moon", {TESTS: "import moon, leap"}, TESTS),
        ("moon", {TESTS: "import moon, years", "years.py": ""}, TESTS),
        ("rich.moon", {}, TESTS),
    ],
)
def test_a_missing_package_is_amber_and_names_the_python(module, sources, importer):
    verdict = explain_missing(module, sources, importer)
    assert verdict.light is Light.AMBER
    assert sys.executable in verdict.message
    assert "--python" in verdict.message


def test_a_standard_module_is_never_yours_to_write():
    assert explain_missing("tkinter", {}).message.endswith("has no module tkinter.")


@pytest.mark.parametrize(
    ("settings", "line"),
    [(Settings(), "`pythonpath = src`"), (Settings("pyproject.toml"), '`pythonpath = ["src"]`')],
)
def test_code_in_src_is_told_about_pythonpath(settings, line):
    verdict = explain_missing("leap", {"src/leap/__init__.py": ""}, settings=settings)
    assert verdict.light is Light.AMBER
    assert line in verdict.advice


def test_an_import_without_its_package_is_shown_with_it():
    verdict = explain_missing("rules", {"leap/__init__.py": "", "leap/rules.py": ""})
    assert verdict.advice == "Write `from leap.rules import ...`."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ImportError: cannot import name 'days' from 'leap' (leap.py)", "leap has no days yet."),
        ("AttributeError: module 'leap' has no attribute 'days'", "leap has no days yet."),
        (
            "ImportError: cannot import name 'is_lep' from 'leap' (leap.py)",
            "leap.py has no is_lep, but it has is_leap.",
        ),
    ],
)
def test_a_name_that_is_not_written_yet_is_red(text, message):
    verdict = explain_error(text)
    assert verdict.light is Light.RED
    assert verdict.message == message


@pytest.mark.parametrize(
    "text",
    [
        "ImportError: cannot import name 'tau2' from 'math' (unknown location)",
        "ImportError: cannot import name 'a' from partially initialized module 'leap' (leap.py)",
    ],
)
def test_other_names_that_cannot_be_imported_are_no_red(text):
    assert explain_error(text) is None
