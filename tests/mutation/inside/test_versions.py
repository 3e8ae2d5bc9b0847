import sys
from types import ModuleType

import pytest

from bulls_cows.mutation.inside.guard import Guard
from bulls_cows.mutation.inside.versions import CallResult, ModuleVersion


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    module = ModuleType("sample")
    module.__file__ = "sample.py"
    monkeypatch.setitem(sys.modules, "sample", module)
    guard = Guard(tmp_path, "sample.py")
    return lambda code, call: ModuleVersion(module, code.encode(), guard).evaluate(call, 100_000)


def test_an_error_that_the_code_raises_is_a_result(evaluate):
    result = evaluate("def f(): raise ValueError('no')", "f()")
    assert (result.text, result.is_crash) == ("raises ValueError('no')", False)


def test_any_other_error_is_a_crash(evaluate):
    assert evaluate("def f(): return int('a')", "f()").is_crash


def test_an_address_in_memory_is_no_part_of_a_result(evaluate):
    assert evaluate("class A: pass", "A()").text == "<sample.A object>"


@pytest.mark.parametrize("code", ["1 / 0", "def f(): return f()", "def f(): return 'a' * 9999"])
def test_what_cannot_be_loaded_finished_or_shown_gives_no_result(evaluate, code):
    assert evaluate(code, "f()") is None


@pytest.mark.parametrize(
    ("one", "other", "differ"),
    [(1, 2, True), (1, 1.0, False), (0.3, 0.1 + 0.2, False), ([1], (1,), True), (int, str, True)],
)
def test_results_differ_only_if_a_plain_test_could_tell(one, other, differ):
    assert CallResult(repr(one), one).differs_from(CallResult(repr(other), other)) is differ
