from contextlib import suppress
from random import Random

import pytest

from bulls_cows.tdd.search.inside.habits import Habits
from bulls_cows.tdd.search.inside.members import list_members
from bulls_cows.tdd.search.inside.naming import Namer
from bulls_cows.tdd.search.inside.scripts import Name
from bulls_cows.tdd.search.inside.values import Pool
from bulls_cows.tdd.search.inside.variations import (
    KnownCalls,
    Mutator,
    UnknownArgumentError,
)
from bulls_cows.tdd.search.inside.versions import Trace
from tests.tdd.search.steps import V0, V1, V2, as_script, call, given, show


class Cart:
    pass


class Item:
    pass


def make_known_calls(*traces, module=None):
    """Return calls that know the traces as the tests' own, and the members of a module."""
    members = list(list_members(module, Namer({}))) if module else []
    habits = Habits([trace.script for trace in traces], {}, code_sorts=False)
    known_calls = KnownCalls(members, vars(module) if module else {}, habits, {})
    for trace in traces:
        known_calls.learn_from(trace)
    return known_calls


def trace_of(*steps):
    """The steps that call Cart or Item make an object."""
    script = as_script(*steps)
    classes = {"Cart": Cart, "Item": Item}
    return Trace(
        script, kinds={one.number: classes[one.name] for one in script if one.name in classes}
    )


def try_out(change, trace, known_calls=None, times=40):
    """Return the scripts that a change makes of a trace, when it is made many times."""
    rng = Random(0)
    known_calls = known_calls or make_known_calls()
    mutators = (Mutator(trace, known_calls, [Pool([5], ["gold"])], rng) for _ in range(times))
    return {show(change(mutator)) for mutator in mutators}


def test_known_calls_keep_each_call_once_whichever_object_it_is_made_on():
    known_calls = make_known_calls(
        trace_of(call("Cart"), call("Cart"), call("pay", V0), call("pay", V1))
    )
    assert show(step for step, _ in known_calls.steps) == "Cart(); v0.pay()"


def test_known_calls_tell_apart_the_calls_that_use_several_objects():
    trace = trace_of(call("Cart"), call("Cart"), call("join", V0, to=V1), call("join", V1, to=V0))
    assert (
        show(step for step, _ in make_known_calls(trace).steps)
        == "Cart(); v0.join(v1); v1.join(v0)"
    )


def test_known_calls_take_a_list_for_no_call():
    known_calls = make_known_calls(trace_of(given(prices=[1]), call("total", prices=V0)))
    assert show(step for step, _ in known_calls.steps) == "total(v0)"


def test_known_calls_know_what_makes_each_class_and_what_each_parameter_was_given():
    trace = trace_of(call("Item", price=3), call("tax", price=4))
    known_calls = make_known_calls(trace)
    assert known_calls.makers == {"Item": [(trace.script[0], trace)]}
    assert {"price": known_calls.arguments["price"]} == {"price": [(3, trace), (4, trace)]}


def test_one_value_is_varied_at_a_time():
    trace = trace_of(call("f", a=True, b=True), call("g", c=True))
    assert try_out(Mutator.vary_value, trace) == {
        "f(False, True); g(True)",
        "f(True, False); g(True)",
        "f(True, True); g(False)",
    }


def test_a_varied_list_stays_sorted_if_those_of_the_tests_are():
    trace = trace_of(given(marks=[1, 2, 3, 4]))
    lists = list(map(eval, try_out(Mutator.vary_value, trace, make_known_calls(trace))))
    assert lists == list(map(sorted, lists))


def test_the_member_of_an_enum_becomes_another(lab):
    shop = lab.load("from enum import Enum\nSuit = Enum('Suit', 'RED BLACK')")
    trace = trace_of(call("f", suit=Name("Suit.RED")))
    assert try_out(Mutator.vary_value, trace, make_known_calls(module=shop)) == {
        "f(Suit.RED)",
        "f(Suit.BLACK)",
    }


def test_any_other_name_stays():
    assert try_out(Mutator.vary_value, trace_of(call("f", key=Name("str.lower")))) == {
        "f(str.lower)"
    }


def test_a_script_with_no_value_to_vary_is_repeated():
    assert "tick(); tick()" in try_out(Mutator.vary_value, trace_of(call("tick")))


def test_one_step_or_two_in_a_row_are_repeated_in_their_place():
    scripts = try_out(Mutator.repeat, trace_of(call("a"), call("b")))
    assert {"a(); a(); b()", "a(); b(); b()", "a(); b(); a(); b()"} <= scripts


def test_a_new_step_gets_a_number_of_its_own():
    script = Mutator(trace_of(call("a"), call("b")), make_known_calls(), [], Random(0)).repeat()
    assert sorted(step.number for step in script) == list(range(len(script)))


def test_a_borrowed_step_goes_anywhere_after_the_first():
    known_calls = make_known_calls(trace_of(call("x")))
    assert try_out(Mutator.borrow, trace_of(call("a"), call("b")), known_calls) == {
        "a(); x(); b()",
        "a(); b(); x()",
    }


def test_a_borrowed_step_brings_along_what_it_needs():
    known_calls = make_known_calls(
        trace_of(call("Cart"), given(prices=[1]), call("add", V0, prices=V1))
    )
    assert try_out(Mutator.borrow, trace_of(call("a")), known_calls) == {
        "a(); Cart()",
        "a(); Cart(); [1]; v1.add(v2)",
    }


def test_a_borrowed_step_uses_an_object_that_is_here_or_its_own():
    known_calls = make_known_calls(trace_of(call("Cart", owner="Bo"), call("pay", V0)))
    scripts = try_out(Mutator.borrow, trace_of(call("Cart")), known_calls)
    assert {"Cart(); v0.pay()", 'Cart(); Cart("Bo"); v1.pay()'} <= scripts


def count_draws(change, trace, known_calls, text):
    """Return how many of a hundred mutators get a step with this text."""
    rng = Random(0)
    return sum(text in show(change(Mutator(trace, known_calls, [], rng))) for _ in range(100))


def test_a_step_for_an_object_that_is_here_is_borrowed_more_often_than_its_share():
    known_calls = make_known_calls(
        trace_of(call("Cart"), call("pay", V0), call("Item"), call("wrap", V2))
    )
    assert count_draws(Mutator.borrow, trace_of(call("Cart")), known_calls, "pay") > 50


def test_a_method_of_an_object_that_is_here_is_guessed_most_often_but_not_always(lab):
    code = "class Cart:\n def pay(self): pass\ndef a(): pass\ndef b(): pass"
    known_calls = make_known_calls(module=lab.load(code))
    assert 75 < count_draws(Mutator.guess, trace_of(call("Cart")), known_calls, "pay") < 100


def test_a_guessed_call_goes_anywhere_after_the_first(lab):
    known_calls = make_known_calls(module=lab.load("def x(): pass"))
    scripts = try_out(Mutator.guess, trace_of(call("a"), call("b")), known_calls)
    assert scripts == {"a(); x(); b()", "a(); b(); x()"}


def test_a_borrowed_object_is_there_for_the_next_step():
    def borrow_twice(mutator):
        mutator.borrow(at_end=True)
        return mutator.borrow(at_end=True)

    known_calls = make_known_calls(trace_of(call("Cart"), call("pay", V0)))
    assert "Cart(); v1.pay(); v1.pay()" in try_out(borrow_twice, trace_of(), known_calls)


@pytest.mark.parametrize("change", [Mutator.borrow, Mutator.guess])
def test_with_no_known_calls_a_script_stays_as_it_is(change):
    assert try_out(change, trace_of(call("a"))) == {"a()"}


@pytest.fixture
def guess(lab):
    """Call it with code and the tests' own traces, to get the calls of f that are guessed."""

    def guess(code, *traces, after=(), times=60):
        known_calls = make_known_calls(*traces, module=lab.load(code))
        [member] = [member for member in known_calls.members if member.name == "f"]

        def change(mutator):
            with suppress(UnknownArgumentError):
                return mutator.guess(member, at_end=True)
            return ()

        return try_out(change, trace_of(*after), known_calls, times)

    return guess


@pytest.mark.parametrize(
    ("signature", "calls"),
    [
        ("f()", {"f()"}),
        ("f(**options)", {"f()"}),
        ("f(a=True)", {"f()", "f(False)"}),
        ("f(*, a=True)", {"f()", "f(a=False)"}),
        ("f(a=True, b=True)", {"f()", "f(False)", "f(b=False)", "f(False, False)"}),
        ("f(a: bool)", {"f(True)", "f(False)"}),
        ("f(a=True, *more: bool)", {"f()", "f(False)", "f(False, True)", "f(False, False)"}),
    ],
)
def test_a_guessed_call_fits_the_signature(guess, signature, calls):
    assert guess(f"def {signature}: pass") == calls


@pytest.mark.parametrize(
    ("hint", "script"),
    [
        ("int", "f(3)"),
        ("str", 'f("ab c")'),
        ("float", "f(1.5)"),
        ("int | None", "f(3)"),
        ("dict[str, int]", '{"ab c": 3}; f(v1)'),
    ],
)
def test_an_argument_is_guessed_from_its_hint(guess, hint, script):
    other = trace_of(call("g", b=None))
    assert script in guess(f"def f(a: {hint}): pass", other)


def test_an_argument_is_guessed_from_what_the_tests_pass_under_its_name(guess):
    assert 'f("Bo")' in guess("def f(owner): pass", trace_of(call("g", owner="Bo")))


@pytest.mark.parametrize("parameter", ["a: GiftCard", "gift_card"])
def test_an_object_is_made_for_a_parameter_that_names_its_class(guess, parameter):
    assert guess(f"class GiftCard: pass\ndef f({parameter}): pass") == {"GiftCard(); f(v1)"}


def test_a_member_is_drawn_for_a_parameter_that_names_an_enum(guess):
    code = "from enum import Enum\nSuit = Enum('Suit', 'RED BLACK')\ndef f(suit): pass"
    assert guess(code) == {"f(Suit.RED)", "f(Suit.BLACK)"}


def test_a_class_that_needs_one_of_its_own_is_not_made_for_ever(guess):
    code = "class Link:\n def __init__(self, link): pass\ndef f(link): pass"
    assert guess(code) == {""}


def test_a_method_is_called_on_an_object_that_is_here_or_on_a_new_one(guess):
    assert guess("class Cart:\n def f(self): pass", after=[call("Cart")]) == {
        "Cart(); v0.f()",
        "Cart(); Cart(); v1.f()",
    }


def test_a_new_object_is_made_as_the_tests_do_or_by_a_guess(guess):
    scripts = guess("class Cart:\n def f(self): pass", trace_of(call("Cart", owner="Bo")))
    assert scripts == {'Cart("Bo"); v1.f()', "Cart(); v1.f()"}


def test_the_other_of_a_method_is_an_object_of_its_own_class(guess):
    scripts = guess("class Cart:\n def f(self, other): pass")
    assert {"Cart(); v1.f(v1)", "Cart(); Cart(); v1.f(v2)"} <= scripts


@pytest.mark.parametrize(
    ("code", "script"),
    [
        ("class Cart:\n @property\n def f(self): pass", "Cart(); v1.f"),
        ("async def f(): pass", "asyncio.run(f())"),
    ],
)
def test_a_property_is_read_and_an_async_function_is_run(guess, code, script):
    assert guess(code) == {script}


def test_a_near_variation_makes_no_other_calls_and_keeps_its_objects(lab):
    trace = trace_of(call("Item"), call("f", fresh=True, item=V0))
    known_calls = make_known_calls(trace, module=lab.load("def g(): pass"))
    steps = {
        step for one in try_out(Mutator.vary_nearly, trace, known_calls) for step in one.split("; ")
    }
    assert steps == {"Item()", "f(True, v0)", "f(False, v0)"}


def test_a_variation_may_change_a_value_or_add_a_call(lab):
    trace = trace_of(call("Item"), call("f", fresh=True, item=V0))
    known_calls = make_known_calls(trace, module=lab.load("def g(): pass"))
    scripts = try_out(Mutator.vary, trace, known_calls, times=400)
    assert {"Item(); f(False, v0)", "Item(); f(True, v0); g()"} <= scripts


def test_a_list_gets_the_items_that_its_hint_names(guess):
    assert all(
        script.startswith('["') or script.startswith("[]")
        for script in guess("def f(a: list[str]): pass")
    )


@pytest.mark.parametrize("parameter", ["a", "a: list", "a: Exception"])
def test_no_call_is_made_up_for_a_parameter_of_an_unknown_kind(guess, parameter):
    assert guess(f"def f({parameter}): pass", trace_of(call("g", owner="Bo"))) == {""}
