"""On a learner's files, the tutor and plain pytest give every test the same outcome."""

from pathlib import Path

import pytest

from tests.plain_pytest import run_plain_pytest
from tests.tdd.learn.learner import (
    BASE,
    CODE,
    COUNTING,
    COURSE,
    IMPORT,
    NO_BULLS,
    TESTS,
    get_suite,
    judge,
    read_examples,
    save,
)

pytestmark = pytest.mark.slow

ACCENTED = f"""\
# Zoë
{IMPORT}{NO_BULLS}def test_café():
    assert 'ë' == 'e'
"""
PYTEST_FOUND_NO_FAULT = (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
WORKSPACES = read_examples(Path(__file__).with_name("styles.txt")) | {
    "a byte-order mark": {TESTS: ACCENTED.encode("utf-8-sig")},
    "Windows line ends": {TESTS: ACCENTED.replace("\n", "\r\n").encode()},
    "old Mac line ends": {TESTS: ACCENTED.replace("\n", "\r").encode()},
    "tabs": {TESTS: ACCENTED.replace("    ", "\t").encode()},
    "Latin-1, declared": {TESTS: f"# coding: latin-1\n{ACCENTED}".encode("latin-1")},
    "Latin-1, undeclared": {TESTS: ACCENTED.encode("latin-1")},
    "UTF-16": {TESTS: ACCENTED.encode("utf-16")},
    "UTF-16 code": {TESTS: ACCENTED.encode(), CODE: "pass".encode("utf-16")},
}


def get_xml_name(test):
    """Name a test as `run_plain_pytest` does: by its class or else its file, then by itself."""
    path = [Path(test.file).stem, *test.without_case.split("::")]
    owner = path[-2]
    case = test.name.removeprefix(test.without_case)
    return f"{owner} {test.function}{case}"


@pytest.mark.parametrize("step", [1, 5], ids=["half done", "finished"])
@pytest.mark.parametrize("name", WORKSPACES)
def test_the_tutor_and_plain_pytest_agree(workspace, runner, name, step):
    for later in COURSE[2:]:  # The tutor leaves these out on purpose.
        for path in later.test_files:
            (workspace.root / path).unlink(missing_ok=True)
    save(workspace, BASE | COUNTING.get_code(step) | WORKSPACES[name])
    contents = workspace.read()

    run = get_suite(runner, contents).run_on_own_code()
    status, outcomes = run_plain_pytest(workspace.root)
    verdict = judge(runner, "green", contents, step)

    tutors_outcomes = {get_xml_name(test): run.statuses[test] for test in run.statuses if test.name}
    is_clean_for_pytest = status in PYTEST_FOUND_NO_FAULT
    assert tutors_outcomes == outcomes
    assert run.is_clean == is_clean_for_pytest
    assert verdict.advice or verdict.passed
    assert not (verdict.passed and status != pytest.ExitCode.OK)
