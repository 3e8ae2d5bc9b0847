import asyncio
import logging
import sys
import warnings
from importlib import import_module

import pytest

from bulls_cows.tdd.search.inside.naming import STANDARD
from bulls_cows.tdd.search.inside.observing import NEVER_SHOWN
from bulls_cows.tdd.search.inside.scripts import ScriptStep
from bulls_cows.tdd.search.inside.versions import MESSAGE, PRINTED, RAISES, Version
from tests.tdd.search.steps import V0, V1, as_script, call, given

CODE = """
    LOG = []

    class Refusal(ValueError): pass

    class Cart:
        def __init__(self): self.total = 0
        def add(self, price):
            self.total += price
            return self

    def is_adult(age):
        return age >= 18

    def pay(amount):
        if amount == "none":
            raise Refusal("No money.\\nAt all.")
        return 10 // amount

    def say(text): print(text)
    def empty(items): items.clear()
    def count_calls():
        LOG.append(1)
        return len(LOG)
"""
NAMES = ("Cart", "is_adult", "pay", "say", "empty", "count_calls")


@pytest.fixture
def load(lab):
    """Call it with code that defines f, or with none for the code above."""

    def load(code=CODE, words=()):
        lab.write(code)
        lab.imports |= {name: f"from shop import {name}" for name in ("f", *NAMES)}
        return Version(lab.open_harness(words))

    return load


@pytest.fixture
def harness(lab):
    lab.write(CODE)
    lab.imports |= {name: f"from shop import {name}" for name in NAMES}
    return lab.open_harness()


def run(version, *steps, **how):
    return version.run(as_script(*steps), 1000, **how)


def get_facts(trace):
    """Leave out those that only say that nothing was raised or printed."""
    sources = {subject: fact.source for subject, fact in trace.facts.items()}
    return {subject: source for subject, source in sources.items() if source not in ("", '""')}


def test_the_result_of_each_step_is_a_fact(load):
    trace = run(load(), call("is_adult", age=5), call("pay", amount=2))
    assert get_facts(trace) == {(1, "v0"): "False", (2, "v1"): "5"}


def test_what_each_step_prints_is_a_fact(load):
    trace = run(load(), call("say", text="hello"), call("say", text="hi"))
    assert [trace.facts[done, PRINTED].source for done in (1, 2)] == ['"hello\\n"', '"hi\\n"']


@pytest.mark.parametrize(("text", "penalty"), [("hi", 0), ("<Cart at 0x7f>", NEVER_SHOWN)])
def test_a_printed_address_is_never_shown(load, text, penalty):
    assert run(load(), call("say", text=text)).facts[1, PRINTED].penalty == penalty


def test_an_object_is_looked_at_after_the_last_step(load):
    trace = run(
        load(), call("Cart"), ScriptStep(0, "{}.total = {}", (V0, 4)), call("pay", amount=2)
    )
    assert get_facts(trace) == {
        (3, "v0"): "not None",
        (3, "v0.total"): "4",
        (3, "type(v0)"): "Cart",
        (3, "v2"): "5",
    }


def test_an_object_that_is_returned_again_is_known_by_its_first_variable(load):
    assert run(load(), call("Cart"), call("add", V0, price=1)).facts[2, "v1"].source == "v0"


def test_a_list_that_the_call_changes_is_looked_at_afterwards(load):
    trace = run(load(), given(items=[1]), call("empty", items=V0))
    assert get_facts(trace) == {(2, "v0"): "[]", (2, "v1"): "None"}


def test_only_an_object_has_a_kind(load):
    trace = run(load(), given(items=[1]), call("Cart"), call("type", of=V1), call("pay", amount=2))
    assert {number: kind.__name__ for number, kind in trace.kinds.items()} == {1: "Cart"}


@pytest.mark.parametrize("result", ["iter([1, 2])", "__import__('itertools').chain([1, 2])"])
def test_an_iterator_is_told_by_its_items(load, result):
    assert get_facts(run(load(f"def f(): return {result}"), call("f"))) == {
        (1, "list(v0)"): "[1, 2]"
    }


def test_an_iterator_of_the_codes_own_is_an_object_like_any_other(load):
    code = "class f:\n def __iter__(self): return self\n def __next__(self): return 1"
    assert list(run(load(code), call("f")).kinds) == [0]


def test_an_error_that_the_code_raises_is_a_fact_and_the_script_goes_on(load):
    trace = run(load(), call("pay", amount="none"), call("pay", amount=2))
    assert get_facts(trace) == {(1, RAISES): "Refusal", (1, MESSAGE): "No money.", (2, "v1"): "5"}


def test_an_error_is_known_by_its_class_and_all_its_bases(load):
    fact = run(load(), call("pay", amount="none")).facts[1, RAISES]
    assert fact.key == "Refusal ValueError Exception BaseException object"


@pytest.mark.parametrize(
    ("statement", "may_be_quoted"),
    [
        ("raise ValueError('No.')", True),
        ("raise ValueError('')", False),
        ("raise ValueError('a at 0x7f')", False),
        ("int('a')", False),
    ],
)
def test_only_the_codes_own_lasting_words_for_an_error_may_be_quoted(
    load, statement, may_be_quoted
):
    trace = run(load(f"def f(): {statement}"), call("f"))
    assert (trace.facts[1, MESSAGE].penalty < NEVER_SHOWN) is may_be_quoted


@pytest.mark.parametrize("in_detail", [True, False])
def test_an_error_that_no_raise_asked_for_is_a_crash_and_ends_the_script(load, in_detail):
    version = load("def f(): return g()\ndef g(): return {}['a']")
    trace = run(version, call("f"), call("f"), in_detail=in_detail)
    assert trace.crash == (("shop.py", 2), "KeyError: 'a'")
    assert get_facts(trace) == {(1, RAISES): "KeyError", (1, MESSAGE): "'a'"}


def test_a_raise_within_a_library_is_a_crash_at_the_codes_own_line(load):
    trace = run(load("import string\ndef f(): string.Template('$').substitute()"), call("f"))
    assert trace.crash[0] == ("shop.py", 2)


@pytest.mark.parametrize(
    "body",
    [
        "raise SystemExit(1)",
        "raise KeyboardInterrupt",
        "class Local(Exception): pass\n raise Local",
        "try: raise ValueError\n finally: pass",
        "{}['a']",
    ],
)
def test_an_error_that_the_code_asks_for_or_the_tests_expect_is_no_crash(load, body):
    assert run(load(f"def f():\n {body}", words=["KeyError"]), call("f")).crash is None


def test_a_type_error_is_a_crash_even_if_the_tests_expect_one(load):
    assert run(load(words=["TypeError"]), call("pay", amount=None)).crash


def test_a_crash_of_the_script_itself_has_no_place(load):
    assert run(load(words=["NameError"]), call("nothing")).crash[0] == ("", 0)


def test_a_script_that_does_not_end_has_no_trace(load):
    assert run(load("def f():\n while True:\n  pass"), call("f")) is None


def test_a_trace_counts_the_lines_that_ran(load):
    trace = run(load("def f():\n return 1"), call("f"), call("f"))
    assert (trace.lines, trace.steps) == ({("shop.py", 2): 2}, 2)


def test_our_own_work_counts_as_steps_so_that_a_budget_bounds_the_time(harness):
    version = Version(harness)
    before = harness.guard.steps_in_all
    trace = run(version, call("Cart"))
    assert harness.guard.steps_in_all - before == trace.steps + 12 * 2 + 3 * len(trace.facts)


def test_without_the_detail_there_are_no_facts(load):
    assert run(load(), call("Cart"), call("pay", amount=2), in_detail=False).facts == {}


@pytest.mark.parametrize(
    ("old", "new", "steps"),
    [
        ("10 //", "20 //", [call("pay", amount=2)]),
        ("No money", "No cash", [call("pay", amount="none")]),
        ("print(text)", "print()", [call("say", text="hi")]),
        ("+= price", "-= price", [call("Cart"), call("add", V0, price=1)]),
    ],
)
def test_the_outline_of_a_mutant_differs_where_a_fact_would(lab, harness, old, new, steps):
    versions = [Version(harness), Version(harness, lab.aim_at(old, new).edit)]
    right, wrong = (run(version, *steps, in_detail=False).outline for version in versions)
    assert right != wrong


def test_versions_take_turns_and_each_keeps_its_own_modules(lab):
    lab.write("def f():\n import shop\n return shop.SIZE\nSIZE = 1")
    lab.imports["f"] = "from shop import f"
    harness = lab.open_harness()
    original = Version(harness)
    mutant = Version(harness, lab.aim_at("SIZE = 1", "SIZE = 2").edit)
    turns = [original, mutant, original]
    assert [run(one, call("f")).facts[1, "v0"].source for one in turns] == ["1", "2", "1"]


def test_a_version_finds_its_modules_as_it_left_them(lab, harness):
    original = Version(harness)
    shop = sys.modules["shop"]
    Version(harness, lab.aim_at(">=", ">").edit)
    original.activate()
    assert sys.modules["shop"] is shop


def test_each_loading_of_a_version_counts_as_steps_for_each_name(lab):
    harness = lab.open_harness()
    Version(harness).load_afresh()
    assert harness.guard.steps_in_all == 2 * 30 * len(STANDARD.keys() - {"asyncio", "pytest"})


def test_an_error_goes_by_the_name_that_a_test_would_import(load):
    version = load("class Cart:\n class Full(Exception): pass\ndef f(): raise Cart.Full")
    assert run(version, call("f")).facts[1, RAISES].source == "Cart.Full"


def test_an_edit_changes_only_its_own_file(lab):
    lab.write("def f(): return 1", "other")
    lab.write("from other import f\nSIZE = 1")
    lab.imports["f"] = "from shop import f"
    mutant = Version(lab.open_harness(), lab.aim_at("import f", "import f as f").edit)
    assert mutant.names["f"]() == 1


@pytest.mark.parametrize(("has_state", "count"), [(False, "2"), (True, "1")])
def test_each_script_gets_fresh_modules_if_the_code_keeps_state(harness, has_state, count):
    harness.has_state = has_state
    version = Version(harness)
    run(version, call("count_calls"))
    assert run(version, call("count_calls")).facts[1, "v0"].source == count


@pytest.mark.parametrize("line", ["1 / 0", "raise SystemExit", "import time; time.sleep(0)"])
def test_a_name_is_missing_if_its_module_cannot_be_imported_under_the_guard(load, line):
    names = load(f"def f(): pass\n{line}").names
    assert ("f" in names, "Decimal" in names) == (False, True)


def test_what_a_module_prints_as_it_loads_is_not_shown(load, capsys):
    load("print('Welcome.')")
    assert capsys.readouterr().out == ""


def test_the_modules_of_the_project_are_taken_and_no_others(harness):
    import_module("shop")
    assert (list(harness.take_modules()), "shop" in sys.modules) == (["shop"], False)


def test_logs_and_warnings_are_silenced(harness):
    warnings.warn("pytest would make an error of this.", stacklevel=1)
    assert not logging.getLogger().isEnabledFor(logging.CRITICAL)


def test_async_code_is_run_and_does_not_wait(load, monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncio", asyncio)
    monkeypatch.setattr(asyncio, "sleep", asyncio.sleep)
    version = load("import asyncio\nasync def f(): return await asyncio.sleep(3600, result=5)")
    trace = run(version, ScriptStep(0, "asyncio.run(f())"))
    version.names["asyncio"].run.__self__.close()
    assert get_facts(trace) == {(1, "v0"): "5"}


@pytest.mark.parametrize(
    ("test", "verdict"),
    [
        (["assert is_adult(18)"], True),
        (["assert is_adult(17)"], False),
        (["with pytest.raises(ValueError):", "    pay('none')"], True),
        (["with pytest.raises(ValueError):", "    pay(1)"], False),
        (["raise SystemExit"], False),
        (["raise KeyboardInterrupt"], False),
        (
            [
                "say('long')",
                "capsys.readouterr()",
                "say(1)",
                "assert capsys.readouterr().out == '1\\n'",
            ],
            True,
        ),
        (["while True: pay(1)"], None),
    ],
)
def test_a_test_passes_fails_or_is_stopped(load, test, verdict):
    assert load().passes(test, 100) is verdict


def test_a_test_gets_modules_that_nothing_has_used(load):
    version = load()
    run(version, call("count_calls"))
    assert version.passes(["assert count_calls() == 1"], 100)
