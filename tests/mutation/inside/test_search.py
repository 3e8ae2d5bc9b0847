import sys
from textwrap import dedent
from types import ModuleType

import pytest

from bulls_cows.mutation.inside.calls import Call
from bulls_cows.mutation.inside.guard import Guard
from bulls_cows.mutation.inside.search import Example, ExampleSearch
from bulls_cows.mutation.planter import plant


@pytest.fixture
def search(tmp_path, monkeypatch):
    """Search for the bug whose line holds `wrong`, given one call that a test has made."""
    module = ModuleType("sample")
    module.__file__ = "sample.py"
    monkeypatch.setitem(sys.modules, "sample", module)

    def find(code, wrong, form, *values):
        source = dedent(code).encode()
        [bug] = [bug for bug in plant("sample.py", source) if wrong in bug.new]
        guard = Guard(tmp_path, "sample.py")
        return ExampleSearch(module, source, [Call(form, values)], guard).find(bug)

    return find


def test_a_constant_of_the_code_shows_a_wrong_boundary(search):
    example = search("def is_adult(age): return age >= 18", "> 18", "is_adult({})", 40)
    assert example == Example("is_adult(18)", "True", "False")


def test_a_call_of_the_tests_own_is_shown_as_it_is(search):
    example = search("def twice(n): return n * 2", "n * 3", "twice({})", 1234)
    assert example.call == "twice(1234)"


def test_any_other_call_is_made_as_simple_as_it_can_be(search):
    example = search("def f(text): return text.lower()", "return text", "f({})", "hello world")
    assert len(example.yours) == len("'h'")


def test_an_input_like_the_tests_own_is_preferred_to_nonsense(search):
    code = "def is_valid(digits): return len(digits) > 1 and int(digits) % 10 == 0"
    assert search(code, ">= 1", "is_valid({})", "55").call == "is_valid('0')"


def test_a_function_that_no_test_calls_is_given_what_another_returns(search):
    code = """
        def encode(number): return hex(number)
        def decode(text): return int(text, 16) + 1
    """
    assert search(code, "+ 2", "encode({})", 10).call.startswith("decode(")


def test_what_an_iterator_holds_is_asked_for(search):
    example = search("def f(n): yield n + 1", "n + 2", "f({})", 1)
    assert example == Example("list(f(1))", "[2]", "[3]")


def test_an_object_without_methods_is_asked_for_its_attributes(search):
    code = "class Box:\n  def __init__(self, side): self.area = side ** 2"
    assert search(code, "** 3", "Box({})", 2) == Example("Box(2).area", "4", "8")


def test_a_harmless_bug_has_no_example(search):
    assert (
        search("def larger(a, b): return a if a > b else b", ">=", "larger({}, {})", 1, 2) is None
    )


def test_code_that_keeps_state_has_no_example(search):
    code = """
        seen = []
        def count(name):
            seen.append(name)
            return len(seen) * 2
    """
    assert search(code, "* 3", "count({})", "a") is None


def test_an_input_on_which_the_unchanged_code_crashes_is_no_example(search):
    code = "def first(items): return items[0] if len(items) >= 0 else None"
    assert search(code, "> 0", "first({})", [1]) is None


def test_a_bug_in_what_fills_a_table_is_shown_by_a_call_that_only_reads_it(search):
    code = """
    PLURALS = {}
    def _add(word, plural):
        PLURALS[word] = plural.lower()
    _add("cow", "KINE")
    def get_plural(word):
        return PLURALS.get(word, word)
    """
    assert search(code, "= plural", "get_plural({})", "sheep").call == "get_plural('cow')"


def test_a_word_of_the_code_is_added_to_a_sentence(search):
    code = "def f(text): return 1 if text.split()[1:] == ['b', 'please'] else 0"
    assert search(code, "return 2", "f({})", "a b").call == "f('a b please')"
