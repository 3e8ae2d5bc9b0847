"""Of all the facts that a script has shown, tell which differ, and which a test could assert."""

import re
from collections.abc import Container, Iterator

from bulls_cows.tdd.search.inside.observing import NEVER_SHOWN, SOMETHING
from bulls_cows.tdd.search.inside.versions import MESSAGE, PRINTED, RAISES, Subject, Trace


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


def list_outcomes(trace: Trace, since: int) -> list[Subject]:
    """Return what the script gives, raises, prints or changes from that step on."""
    given = {f"v{step.number}": step.expression for step in trace.script if step.form == "{}"}
    return [
        (done, what)
        for (done, what), fact in trace.facts.items()
        if done >= since and what != MESSAGE and given.get(what) != fact.source
        if (what, fact.source) != (PRINTED, '""')
    ]


def is_about_last_call(trace: Trace, subject: Subject) -> bool:
    """It is not, if it is about an object that the call was only handed."""
    done, what = subject
    step = trace.script[done - 1]
    receivers = step.uses[:1] if step.parameters[:1] == ("",) else []
    named = {int(number) for number in re.findall(r"\bv(\d+)", what)}
    return named <= {step.number, *receivers}


def is_worth_asserting(trace: Trace, subject: Subject, procedures: Container[str]) -> bool:
    """`procedures` are the functions that never return a value, so their None says nothing."""
    done, what = subject
    fact = trace.facts[subject]
    step = trace.script[done - 1]
    is_no_result = what == f"v{step.number}" and fact.source == "None" and step.name in procedures
    # One error may leave an object in such a state that a right call raises another.
    raises = [at for (at, kind), other in trace.facts.items() if kind == RAISES and other.source]
    is_a_second_error = what in (RAISES, MESSAGE) and any(at < done for at in raises)
    is_plain = bool(fact.source) and fact.penalty < NEVER_SHOWN
    return is_plain and not is_no_result and not is_a_second_error
