import json
import sys
import threading
from importlib import import_module
from types import SimpleNamespace

import pytest

from bulls_cows.tdd.mutation.inside.survey import make_plugin
from bulls_cows.tdd.running.outcome import TestId

CODE = """
    def is_adult(age):
        return age >= 18
    def price(age):
        return 10 if is_adult(age) else 5
    def count_up():
        yield 1
"""


@pytest.fixture
def survey(lab):
    """Call it with the bodies of tests. It calls the plugin as Python and pytest would."""

    def survey(*tests, code=CODE, paths=("shop.py",), events=()):
        lab.write(code)
        functions = (f"def test_{number}(): {test}" for number, test in enumerate(tests))
        lab.write("\n".join(["from shop import *", *functions]), "test_shop")
        file = lab.folder / "test_shop.py"
        reports = []
        plugin = make_plugin(lab.folder, json.dumps(paths), reports.append)
        plugin.pytest_addhooks()
        tracer, for_threads = sys.gettrace(), threading.gettrace()
        try:
            for event in ("exec", *events):
                lab.audit_hooks[0](event, [compile("", file, "exec")])
            module = import_module("test_shop")
            for name in (f"test_{number}" for number in range(len(tests))):
                item = SimpleNamespace(path=file, nodeid=f"test_shop.py::{name}")
                next(plugin.pytest_runtest_protocol(item))
                getattr(module, name)()
            plugin.pytest_sessionfinish()
        finally:
            sys.settrace(tracer)
            threading.settrace(for_threads)
        return reports[0]

    return survey


@pytest.fixture(autouse=True)
def no_processes_yet(monkeypatch):
    """Another test may have started one this way."""
    for name in ("popen_spawn_posix", "popen_forkserver"):
        monkeypatch.delitem(sys.modules, f"multiprocessing.{name}", raising=False)


def test_each_test_has_its_own_lines_after_those_of_the_collection(survey):
    tests = survey("is_adult(1)", "price(1)").tests
    assert [(one.test, one.lines) for one in tests] == [
        (TestId(), {"shop.py": {1, 3, 5}}),
        (TestId("test_shop.py", "test_0"), {"shop.py": {2}}),
        (TestId("test_shop.py", "test_1"), {"shop.py": {2, 4}}),
    ]


def test_the_lines_of_a_thread_count_too(survey):
    test = "import threading; t = threading.Thread(target=is_adult, args=[1]); t.start(); t.join()"
    assert survey(test).tests[1].lines == {"shop.py": {2}}


def test_the_modules_are_noted(survey):
    assert survey("price(1)").modules == {"shop.py": "shop"}


def test_a_function_that_is_called_on_import_is_noted_by_its_first_line(survey):
    code = "def later(): pass\ndef now(): pass\nnow()"
    assert survey("later()", code=code).called_on_import == {"shop.py": {2}}


def test_a_plain_test_is_steady(survey):
    assert not survey("price(1)").tests[1].may_be_flaky


def test_a_test_that_names_a_clock_a_thread_or_chance_may_be_flaky(survey):
    names = ["time", "time_ns", "now", "utcnow", "today", "perf_counter", "perf_counter_ns"]
    names += ["monotonic", "monotonic_ns", "getpid", "Thread", "ThreadPoolExecutor"]
    names += ["id", "hash", "uuid1", "random", "default_rng"]
    tests = survey(*(f"price or {name}" for name in names)).tests[1:]
    assert [name for name, one in zip(names, tests, strict=True) if one.may_be_flaky] == names


def test_a_survey_of_plain_tests_has_seen_all(survey):
    assert survey("price(1)").has_seen_all


@pytest.mark.parametrize(
    "event",
    [
        "subprocess.Popen",
        "os.system",
        "os.fork",
        "os.forkpty",
        "os.posix_spawn",
        "os.spawn",
        "_winapi.CreateProcess",
    ],
)
def test_it_has_not_if_another_process_was_started(survey, event):
    assert not survey("price(1)", events=[event]).has_seen_all


@pytest.mark.parametrize("way", ["popen_spawn_posix", "popen_forkserver"])
def test_it_has_not_if_multiprocessing_may_have_started_one_unannounced(survey, monkeypatch, way):
    monkeypatch.setitem(sys.modules, f"multiprocessing.{way}", None)
    assert not survey("price(1)").has_seen_all


def test_it_has_not_if_a_test_took_the_tracer_away(survey):
    assert not survey("import sys; sys.settrace(None)").has_seen_all


def test_a_file_is_noted_if_a_namesake_was_imported_in_its_place(survey):
    result = survey("price(1)", paths=["shop.py", "src/pytest/__init__.py", "unused.py"])
    assert result.imported_elsewhere == {"src/pytest/__init__.py": pytest.__file__}
