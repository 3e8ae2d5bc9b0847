import sys
from random import Random

import pytest

from bulls_cows.tdd.search.inside.values import Pool
from tests.tdd.search.steps import as_script, call, show

AGE = "def is_adult(age):\n    return age >= 18"
LOOP = "def f(n):\n    for _ in range(n):\n        pass"


def get_scripts(traces):
    return [show(trace.script) for trace in traces]


def get_members(corpus):
    return [member.callee for member in corpus.known_calls.members]


def test_the_tests_own_scripts_are_kept_in_their_parts_each_once_and_the_simplest_first(lab):
    corpus = lab.open_corpus(AGE, "is_adult(100); is_adult(5)", "is_adult(5)")
    assert get_scripts(corpus.own) == ["is_adult(5)", "is_adult(100)"]


def test_a_script_that_crashes_is_none_of_them(lab):
    corpus = lab.open_corpus(AGE, "with pytest.raises(TypeError): is_adult(None)")
    assert corpus.own == corpus.kept == []


def test_nor_is_one_that_is_stopped(lab):
    assert lab.open_corpus("import time\ndef f(): time.sleep(0)", "f()").own == []


def test_known_calls_learn_every_call_of_the_tests(lab):
    corpus = lab.open_corpus(AGE, "is_adult(30); is_adult(40)")
    assert show(step for step, _ in corpus.known_calls.steps) == "is_adult(30); is_adult(40)"


def test_a_great_many_scripts_are_thinned_out(lab, monkeypatch):
    monkeypatch.setattr("bulls_cows.tdd.search.inside.corpus.MOST_OWN", 3)
    corpus = lab.open_corpus(AGE, "for age in range(5): is_adult(age)")
    assert get_scripts(corpus.own) == ["is_adult(0)", "is_adult(2)", "is_adult(4)"]


@pytest.mark.parametrize(
    ("code", "has_state"),
    [
        ("def f(n): return n", False),
        ("SEEN = []\ndef f(n): SEEN.append(n)", True),
        ("import functools\n@functools.cache\ndef f(n): return n", True),
    ],
)
def test_code_that_keeps_something_between_calls_has_state(lab, code, has_state):
    assert lab.open_corpus(code, "f(1)").harness.has_state is has_state


def test_with_state_a_script_is_also_kept_whole(lab):
    corpus = lab.open_corpus("SEEN = []\ndef f(n): SEEN.append(n)", "f(1); f(2)")
    assert get_scripts(corpus.own) == ["f(1)", "f(2)", "f(1); f(2)"]


@pytest.mark.parametrize(
    ("line", "is_unsteady"),
    [
        ("import random", True),
        ("import time", True),
        ("x = id(1)", True),
        ("def valid(): pass", False),
    ],
)
def test_code_that_may_differ_from_run_to_run_is_unsteady(lab, line, is_unsteady):
    assert lab.open_corpus(line).is_unsteady is is_unsteady


@pytest.mark.parametrize(
    ("body", "is_run"),
    [("return marks", False), ("return sorted(marks)", True), ("marks.sort()", True)],
)
def test_a_script_that_breaks_a_habit_is_not_run_unless_the_code_sorts(lab, body, is_run):
    corpus = lab.open_corpus(f"def f(marks): {body}", "f([1, 2, 3, 4])")
    assert bool(corpus.run(as_script(call("f", marks=[2, 1])))) is is_run


@pytest.mark.parametrize(("length", "is_run"), [(0, False), (1, True), (90, True), (91, False)])
def test_an_empty_or_very_long_script_is_not_run(lab, length, is_run):
    assert bool(lab.open_corpus(LOOP).run(as_script(*[call("f", n=0)] * length))) is is_run


def test_the_pools_hold_the_constants_of_the_code_and_the_values_of_the_tests(lab):
    assert lab.open_corpus(AGE, "is_adult(30)").pools == [Pool([18]), Pool([30])]


@pytest.mark.parametrize(("test", "steps"), [("f(1)", 3000), ("f(1); f(200)", 4010)])
def test_a_script_may_take_ten_times_the_steps_of_the_longest_test(lab, test, steps):
    assert lab.open_corpus(LOOP, test).most_steps == steps


def test_a_script_is_run_only_once(lab):
    corpus = lab.open_corpus(AGE)
    script = as_script(call("is_adult", age=5))
    first = corpus.run(script, in_detail=True)
    assert corpus.run(script) is corpus.run(script, in_detail=True) is first


def test_a_script_is_run_again_for_the_detail(lab):
    corpus = lab.open_corpus(AGE)
    script = as_script(call("is_adult", age=5))
    assert [corpus.run(script).is_in_detail, corpus.run(script, in_detail=True).is_in_detail] == [
        False,
        True,
    ]


def test_the_memory_of_scripts_is_cleared_when_it_is_full(lab, monkeypatch):
    monkeypatch.setattr("bulls_cows.tdd.search.inside.corpus.REMEMBERED", 1)
    corpus = lab.open_corpus(AGE)
    traces = [corpus.run(as_script(call("is_adult", age=age))) for age in (1, 2, 3, 1)]
    assert traces[0] is not traces[-1]


def test_a_script_is_kept_if_it_runs_a_line_more_often_up_to_three_times(lab):
    corpus = lab.open_corpus(LOOP, "for n in range(6): f(n)")
    assert get_scripts(corpus.kept) == ["f(0)", "f(1)", "f(2)", "f(3)"]


def test_one_file_that_sorts_or_is_unsteady_is_enough(lab):
    lab.write("import time\nsorted([])", "other")
    lab.write("def f(marks): pass")
    scripts = [lab.record("f([1, 2, 3, 4])")]
    corpus = lab.make_corpus(scripts, {"shop.py": "shop", "other.py": ""})
    assert (corpus.is_unsteady, corpus.habits.keep("marks", [2, 1])) == (True, [2, 1])


def test_a_file_under_two_roots_gets_the_shorter_name(lab, monkeypatch):
    lab.write(AGE, "src/till")
    monkeypatch.setattr("sys.path", [*sys.path, str(lab.folder / "src")])
    lab.make_corpus([], {"src/till.py": ""})
    assert lab.imports == {"is_adult": "from till import is_adult"}


@pytest.mark.parametrize("error", [OverflowError, ValueError, TypeError, IndexError, StopIteration])
def test_a_change_that_cannot_be_made_leaves_the_script_as_it_was(lab, error):
    def fail(mutator):
        raise error

    corpus = lab.open_corpus(AGE, "is_adult(30)")
    assert show(corpus.mutate(corpus.own[0], Random(0), fail)) == "is_adult(30)"


@pytest.mark.parametrize(
    ("name", "module"),
    [("shop", "shop"), ("store/till", "store.till"), ("store/__init__", "store")],
)
def test_a_file_that_no_test_imports_is_loaded_under_the_name_of_its_path(lab, name, module):
    lab.write(AGE, name)
    corpus = lab.make_corpus([], {f"{name}.py": ""})
    assert (corpus.loaded, lab.imports) == (
        {f"{name}.py"},
        {"is_adult": f"from {module} import is_adult"},
    )


@pytest.mark.parametrize("line", ["1 / 0", "raise SystemExit", "import time; time.sleep(0)"])
def test_a_script_that_acts_as_it_is_imported_is_not_loaded(lab, line):
    lab.write(f"{AGE}\n{line}")
    corpus = lab.make_corpus([], {"shop.py": ""})
    assert (corpus.loaded, get_members(corpus)) == (set(), [])


def test_a_file_whose_name_another_module_has_is_not_loaded(lab):
    lab.write(AGE, "textwrap")
    assert lab.make_corpus([], {"textwrap.py": ""}).loaded == set()
