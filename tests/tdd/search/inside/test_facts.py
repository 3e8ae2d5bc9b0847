import pytest

from bulls_cows.tdd.search.inside.facts import is_worth_asserting, list_outcomes
from bulls_cows.tdd.search.inside.observing import Observation
from bulls_cows.tdd.search.inside.versions import RAISES, Trace
from tests.tdd.search.steps import V0, as_script, call, given


def trace_of(steps, sources):
    facts = {(len(steps), what): Observation(source, source) for what, source in sources.items()}
    return Trace(as_script(*steps), facts=facts)


@pytest.mark.parametrize(("procedures", "is_worth_it"), [({"f"}, False), (set(), True)])
def test_none_is_expected_only_of_a_function_that_may_return_a_value(procedures, is_worth_it):
    trace = trace_of([call("f")], {"v0": "None"})

    assert is_worth_asserting(trace, (1, "v0"), procedures) is is_worth_it


@pytest.mark.parametrize(("after", "outcomes"), [("[7]", []), ("[]", [(2, "v0")])])
def test_a_list_that_was_handed_in_is_an_outcome_only_if_it_has_changed(after, outcomes):
    trace = trace_of([given(row=[7]), call("f", row=V0)], {"v0": after})

    assert list_outcomes(trace, 2, Trace(())) == outcomes


def test_an_error_that_follows_another_is_not_expected():
    trace = trace_of([call("f"), call("f")], {RAISES: "ValueError"})
    trace.facts[1, RAISES] = trace.facts[2, RAISES]

    assert is_worth_asserting(trace, (1, RAISES), set())
    assert not is_worth_asserting(trace, (2, RAISES), set())


def test_what_the_last_call_has_left_as_it_was_is_no_outcome_of_it():
    before = trace_of([call("Cart")], {"v0.size": "0", "v0.total": "0"})
    trace = trace_of([call("Cart"), call("add", V0)], {"v0.size": "1", "v0.total": "0"})

    assert list_outcomes(trace, 2, before) == [(2, "v0.size")]


@pytest.mark.parametrize(("what", "is_worth_it"), [("v1", True), ("v0.total", False)])
def test_after_an_error_a_test_only_looks(what, is_worth_it):
    trace = trace_of([call("add", V0), call("read", V0)], {what: "0"})
    trace.facts[1, RAISES] = Observation("ValueError", "ValueError")

    assert is_worth_asserting(trace, (2, what), set()) is is_worth_it
