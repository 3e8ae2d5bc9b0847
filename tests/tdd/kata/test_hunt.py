import sys
from dataclasses import replace

import pytest

from bulls_cows.tdd.kata.hunt import hunt
from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.kata.scope import Scope
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.search.finder import Extent, join_pastes
from bulls_cows.tdd.verdicts.verdict import Light
from tests.tdd.kata.projects import (
    FAILING,
    GAPS,
    GREEN,
    IMPORT,
    LEAP,
    PASSING,
    SAMPLE_PROJECTS,
    as_project,
    write_files,
)

pytestmark = pytest.mark.slow

ADULT = "def is_adult(age):\n    return age >= 18\n"
LOOSE_TEST = "from age import *\ndef test_ages(): assert is_adult(30) and is_adult(5) is False\n"
TIGHT_TEST = "from age import *\ndef test_ages(): assert is_adult(18) and is_adult(17) is False\n"


@pytest.fixture
def hunt_in(runner):
    return lambda sources, *named: hunt(as_project(sources), runner, list(map(Scope, named)))


def get_survivors(result):
    """Return the witness, or None, for the new line of each bug that got through."""
    return {one.edit.new.strip(): gap.witness for one, gap in result.survivors.items()}


def get_never_run(result):
    return [
        (gap.target.file, gap.target.first_line, gap.target.last_line) for gap in result.never_run
    ]


def test_a_missed_boundary_gets_the_input_that_shows_it(hunt_in):
    result = hunt_in({"age.py": ADULT, "test_age.py": LOOSE_TEST})

    example = get_survivors(result)["return age > 18"].example

    assert (example.call, example.yours, example.bugged) == ("is_adult(18)", "True", "False")
    assert result.light is not Light.GREEN


def test_tests_that_catch_every_bug_pass(hunt_in):
    result = hunt_in({"age.py": ADULT, "test_age.py": TIGHT_TEST})
    assert result.light is Light.GREEN
    assert result.caught == len(result.results) == 4


def test_a_line_that_never_runs_fails_the_hunt_unless_it_only_launches(hunt_in):
    code = "def fail():\n    raise ValueError\nif __name__ == '__main__':\n    fail()\n"
    test = "import a\ndef test_it_exists(): assert a.fail"

    result = hunt_in({"a.py": code, "__main__.py": "import a\na.fail()", "test_a.py": test})

    assert get_never_run(result) == [("a.py", 2, 2)]
    assert "with pytest.raises(ValueError):" in result.never_run[0].paste.source
    assert result.light is not Light.GREEN


def test_a_line_that_never_runs_gets_a_test_of_what_it_changes(hunt_in):
    code = (
        "class Jam:\n def __init__(self, name, days):\n  self.name, self.days = name, days\n"
        " def age(self):\n  self.days -= 1\n"
    )
    test = "from a import Jam\ndef test_it(): assert vars(Jam('plum', 5))['days'] == 5"

    [lines] = hunt_in({"a.py": code, "test_a.py": test}).never_run

    assert lines.paste.source.endswith("assert jam.days == 4\n")


@pytest.mark.parametrize(("name", "module"), [("ages", "ages.age"), ("my-ages", "age")])
def test_a_project_that_is_itself_a_package_keeps_its_name(runner, tmp_path, name, module):
    test = LOOSE_TEST.replace("from age ", f"from {module} ")
    sources = {"__init__.py": "", "age.py": ADULT, "test_age.py": test}

    result = hunt(replace(as_project(sources), root=tmp_path / name), runner)

    pastes = [gap.paste.source for gap in result.survivors.values()]
    assert pastes
    assert all(f"from {module} import is_adult" in paste for paste in pastes)


def test_only_the_named_files_get_bugs(hunt_in):
    result = hunt_in(GREEN | {"age.py": ADULT, "test_age.py": TIGHT_TEST}, "age.py")
    assert {one.edit.file for one in result.results} == {"age.py"}


def test_a_script_that_no_test_imports_is_not_let_loose(hunt_in, tmp_path):
    script = f"open({str(tmp_path / 'written')!r}, 'w')\n{ADULT}"

    result = hunt_in(GREEN | {"script.py": script}, "script.py")

    assert get_never_run(result) == [("script.py", 1, 3)]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "harm",
    [
        "os.remove(KEPT)",
        "open(KEPT, 'w')",
        "subprocess.run([sys.executable, '-c', f'open({KEPT!r}, chr(119))'])",
        "socket.socket()",
    ],
)
def test_an_invented_call_that_would_do_harm_is_dropped(hunt_in, tmp_path, harm):
    kept = write_files(tmp_path, {"kept": "precious"}) / "kept"
    code = (
        f"import os, socket, subprocess, sys\nKEPT = {str(kept)!r}\n"
        f"def tidy(name):\n    if name.isupper():\n        return {harm}\n"
    )
    test = "from a import tidy\ndef test_small_letters(): assert tidy('x') is None"

    result = hunt_in({"a.py": code, "test_a.py": test})

    assert get_survivors(result)["if False:"] is None
    assert kept.read_text() == "precious"


@pytest.mark.parametrize("changing", ["random.random()", "time.time()"])
def test_code_that_differs_from_itself_gets_no_example(hunt_in, changing):
    code = "import itertools, random, time\nCOUNTER = itertools.count()\n"
    code += f"def f(x):\n    return {changing} + x\n"
    test = "from a import f\ndef test_a_number(): assert f(3) is not None"

    result = hunt_in({"a.py": code, "test_a.py": test})

    assert get_survivors(result)[f"return {changing} - x"] is None
    assert result.light is Light.AMBER


def test_a_bug_that_loops_for_ever_is_left_out_of_the_count(hunt_in):
    code = "def empty(items):\n    while items:\n        items.pop()\n"
    test = "from a import empty\ndef test_it(): assert empty([1]) is None"

    result = hunt_in({"a.py": code, "test_a.py": test})

    assert (result.results, result.left_out, result.light) == ({}, 1, Light.AMBER)


def hunt_with_installed(installed, project, tmp_path, monkeypatch):
    """Python is told at its start to look in that folder, as an install would tell it."""
    start = f"import sys; sys.path.append({str(installed)!r})"
    monkeypatch.setenv("PYTHONPATH", str(write_files(tmp_path, {"sitecustomize.py": start})))
    write_files(project, {"src/age.py": ADULT, "tests/test_age.py": TIGHT_TEST})
    with Runner() as runner:
        return hunt(Project.read(project), runner)


def test_an_editable_install_gives_no_false_survivors(tmp_path, monkeypatch):
    project = tmp_path / "project"
    result = hunt_with_installed(project / "src", project, tmp_path, monkeypatch)
    assert result.caught == len(result.results) == 4


def test_tests_of_an_installed_copy_are_refused(tmp_path, monkeypatch):
    installed = write_files(tmp_path / "site-packages", {"age.py": ADULT})
    result = hunt_with_installed(installed, tmp_path / "project", tmp_path, monkeypatch)
    assert "The tests do not import src/age.py, but" in result.refusal.message
    assert "--editable" in result.refusal.advice


@pytest.mark.parametrize(
    ("sources", "words"),
    [
        (GREEN | {"test_leap.py": IMPORT + FAILING}, "needs tests that pass. 1 of 1 test fails."),
        ({"leap.py": LEAP}, "needs tests that pass. pytest found no test"),
        ({"test_leap.py": LEAP + PASSING}, "no other file of code"),
        ({"old.py": "print 1", "test_leap.py": LEAP + PASSING}, "cannot read old.py."),
    ],
)
def test_a_hunt_that_cannot_begin_says_why(hunt_in, sources, words):
    result = hunt_in(sources)
    assert words in result.refusal.message
    assert result.light is not Light.GREEN


def test_a_missing_package_is_named_with_the_python_that_lacks_it(hunt_in):
    refusal = hunt_in(GREEN | {"leap.py": f"import pendulum\n{LEAP}"}).refusal
    words = f"{refusal.message} {refusal.advice}"
    assert "pendulum" in words
    assert sys.executable in words
    assert "pip install" in words


def test_a_large_project_is_told_how_to_narrow_the_hunt(hunt_in, monkeypatch):
    monkeypatch.setattr("bulls_cows.tdd.kata.hunt.MOST_BUGS", 2)
    refusal = hunt_in(GREEN).refusal
    assert "more than 2 bugs" in refusal.message
    assert "FILE::NAME" in refusal.advice


def test_a_bug_with_no_test_is_amber_until_its_line_is_accepted(hunt_in):
    code = "def first(items):\n    items = items[:9]{}\n    return items[0]\n"
    tests = {"test_a.py": "from a import first\ndef test_a(): assert first([3, 4, 5]) == 3"}
    assert hunt_in(tests | {"a.py": code.format("")}).light is Light.AMBER
    accepted = hunt_in(tests | {"a.py": code.format("  # pragma: no mutate")})
    assert (accepted.light, accepted.accepted) == (Light.GREEN, 1)


def test_a_flaky_test_is_named_and_catches_nothing(hunt_in):
    result = hunt_in(GAPS["flaky-test-gets-credit"])
    assert [test.name for test in result.flaky] == ["test_order"]
    assert {result.catch.test.name for result in result.results.values() if result.catch} == {
        "test_free"
    }


def test_a_crash_on_a_call_like_the_tests_own_is_found(hunt_in):
    code = "def mean(marks):\n    return sum(marks) / len(marks)\n"
    test = "from a import mean\ndef test_a(): assert mean([1, 2]) == 1.5"
    [crash] = hunt_in({"a.py": code, "test_a.py": test}).crashes
    assert (crash.body, crash.error) == (["mean([])"], "ZeroDivisionError: division by zero")


def test_a_call_that_never_ends_is_found(hunt_in):
    code = "def halve(n):\n    k = 0\n    while n:\n        n -= 2\n        k += 1\n    return k\n"
    test = "from a import halve\ndef test_a(): assert halve(8) == 4"
    [crash] = hunt_in({"a.py": code, "test_a.py": test}).crashes
    assert (crash.file, crash.error) == ("a.py", "")


def test_a_line_that_runs_in_another_process_is_not_said_never_to_run(hunt_in):
    test = "import subprocess, sys\ndef test_a():\n"
    test += "    assert subprocess.call([sys.executable, 'a.py']) == 3"
    code = "import sys\nif sys.argv[1:]:\n    import os\nsys.exit(3)\n"
    result = hunt_in({"a.py": code, "test_a.py": test})
    assert not result.never_run
    assert [target.first_line for target in result.unseen] == [3]


@pytest.mark.parametrize("name", ["leap", "roman", "words"])
def test_two_pastes_of_the_block_leave_nothing_red(runner, name):
    sources = dict(SAMPLE_PROJECTS[name])
    for _ in range(2):
        block = hunt(as_project(sources), runner, extent=Extent.FEWEST).fewest
        if block:
            sources[block[0].test.file] += "\n\n" + join_pastes(block)

    result = hunt(as_project(sources), runner)

    assert result.refusal is None
    assert result.light is not Light.RED


def test_a_screen_searches_for_a_few_tests_and_gives_the_same_count(runner):
    project = as_project(SAMPLE_PROJECTS["roman"])

    some, each = (hunt(project, runner, extent=extent) for extent in (Extent.SOME, Extent.EACH))

    assert (some.light, some.caught) == (each.light, each.caught)
    assert not all(finding.was_searched for finding in some.survivors.values())


def test_typed_input_is_named_as_the_reason_for_no_test(hunt_in):
    code = "def is_yes():\n    return input().lower() == 'y'\n"
    test = (
        "from ask import *\ndef test_it(monkeypatch):\n"
        "    monkeypatch.setattr('builtins.input', lambda: 'y')\n    assert is_yes()\n"
    )

    findings = hunt_in({"ask.py": code, "test_ask.py": test}).survivors.values()

    assert {"typed input" in finding.obstacle for finding in findings} == {True}


def test_an_argument_is_of_the_kind_that_the_code_itself_passes(hunt_in):
    code = (
        "class Refusal:\n    def __init__(self, why):\n        self.why = why\n"
        "def pay(sum):\n    return Refusal('too much')\n"
    )

    result = hunt_in({"pay.py": code, "test_pay.py": "from pay import *\ndef test_it(): pay(5)"})

    tests = "".join(finding.paste.source for finding in result.survivors.values() if finding.paste)
    assert '.why == "too much"' in tests
    assert "Refusal(5)" not in tests


def test_a_line_that_runs_under_a_tests_own_tracer_is_not_called_never_run(hunt_in):
    test = (
        "import sys\nfrom age import *\ndef test_ages():\n    before = sys.gettrace()\n"
        "    sys.settrace(lambda *_: None)\n    assert is_adult(18) and is_adult(17) is False\n"
        "    sys.settrace(before)\n"
    )

    result = hunt_in({"age.py": ADULT, "test_age.py": test})

    assert result.light is Light.GREEN


def test_a_package_that_an_import_hook_maps_to_another_folder_is_hunted(tmp_path, monkeypatch):
    test = TIGHT_TEST.replace("from age", "from people.age")
    files = {"lib/__init__.py": "", "lib/age.py": ADULT, "tests/test_age.py": test}
    root = write_files(tmp_path / "project", files)
    hook = (
        "import sys, importlib.util\nclass Hook:\n def find_spec(name, path, target=None):\n"
        "  if name == 'people':\n"
        "   return importlib.util.spec_from_file_location(name, "
        f"{str(root / 'lib/__init__.py')!r})\n"
        "sys.meta_path.append(Hook)\n"
    )
    monkeypatch.setenv(
        "PYTHONPATH", str(write_files(tmp_path / "site", {"sitecustomize.py": hook}))
    )

    with Runner() as runner:
        result = hunt(Project.read(root, sys.executable), runner)

    assert (result.light, result.caught) == (Light.GREEN, 4)
