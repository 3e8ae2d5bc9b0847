"""Of all the facts that a script has shown, tell which differ, and which a test could assert."""

import re
from collections.abc import Container, Iterator

from bulls_cows.tdd.search.inside.observing import NEVER_SHOWN, SOMETHING
from bulls_cows.tdd.search.inside.versions import MESSAGE, NOTHING, PRINTED, RAISES, Subject, Trace

LONG_VALUE = 60  # An expected value with more characters gets a penalty of 1: it is hard to judge.
HELPER_PENALTY = 1  # A test should go through what the user's own tests call.
POOR_FACT_PENALTY = 2  # From this on, a fact is not asserted: a reviewer would not keep the test.


def list_differences(trace: Trace, other: Trace) -> Iterator[Subject]:
    """An error of a more special class is one of the class that a test would expect."""
    for subject, fact in trace.facts.items():
        _, what = subject
        theirs = other.facts.get(subject)
        if what == RAISES and theirs and fact.key and theirs.key.endswith(fact.key):
            continue
        if fact.key == SOMETHING.key and theirs and theirs.key != "None":
            continue
        if theirs is None or theirs.key != fact.key:
            yield subject
            if what == RAISES:
                return


def list_outcomes(trace: Trace, since: int, before: Trace) -> list[Subject]:
    """Return what the script gives, raises or prints from that step on, or changes in its last.

    `before` is the trace of the script without its last step.
    """
    unchanged = {
        (what, fact.source)
        for (done, what), fact in before.facts.items()
        if done == len(before.script) and what not in (RAISES, PRINTED)
    }
    unchanged |= {
        (f"v{step.number}", step.expression) for step in trace.script if step.form == "{}"
    }
    return [
        (done, what)
        for (done, what), fact in trace.facts.items()
        if done >= since and what != MESSAGE and (what, fact.source) != (PRINTED, '""')
        if done < len(trace.script) or (what, fact.source) not in unchanged
    ]


def is_worth_asserting(trace: Trace, subject: Subject, procedures: Container[str]) -> bool:
    """`procedures` are the functions that never return a value, so their None says nothing."""
    done, what = subject
    fact = trace.facts[subject]
    step = trace.script[done - 1]
    is_no_result = what == f"v{step.number}" and fact.source == "None" and step.name in procedures
    is_plain = bool(fact.source) and fact.penalty < NEVER_SHOWN
    return is_plain and not is_no_result and not _goes_on_after_an_error(trace, subject)


def _goes_on_after_an_error(trace: Trace, subject: Subject) -> bool:
    """A test may take one look at what an error has left, but it does no more with that."""
    done, what = subject
    errors = [at for at in range(1, done) if trace.facts.get((at, RAISES), NOTHING).source]
    is_a_look = re.search(rf"\bv{trace.script[done - 1].number}\b", what)
    return bool(errors) and not (errors == [done - 1] and is_a_look)


def get_penalty(trace: Trace, subject: Subject, helpers: Container[str]) -> float:
    """Return how unlike the user's own asserts it is, to assert this fact."""
    fact = trace.facts[subject]
    done, what = subject
    script = trace.script[:done]
    # A helper may make an object that another call needs as an argument.
    handed_on = set()
    for step in script:
        is_a_method = step.parameters[:1] == ("",)
        handed_on.update(step.uses[1:] if is_a_method else step.uses)
    handed_on -= set(map(int, re.findall(r"\bv(\d+)\b", what)))
    is_of_a_helper = any(step.name in helpers for step in script if step.number not in handed_on)
    return fact.penalty + (len(fact.source) > LONG_VALUE) + is_of_a_helper * HELPER_PENALTY
