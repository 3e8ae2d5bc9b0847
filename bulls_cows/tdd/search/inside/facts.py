"""Of all the facts that a script has shown, tell which differ, and which a test could assert."""

import re
from collections.abc import Container, Iterator

from bulls_cows.tdd.search.inside.observing import NEVER_SHOWN, SOMETHING, Observation
from bulls_cows.tdd.search.inside.versions import MESSAGE, PRINTED, RAISES, Subject, Trace

NONE = Observation("None", "None")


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

    `before` is the trace of the script without its last step. If that step gives a value which no
    later one uses, the later ones have nothing to do with it.
    """
    call = trace.script[since - 1]
    gives_nothing = call.is_statement or trace.facts.get((since, f"v{call.number}")) == NONE
    is_used = any(call.number in step.uses for step in trace.script)
    last = len(trace.script) if gives_nothing or is_used else since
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
        if since <= done <= last and what != MESSAGE and (what, fact.source) != (PRINTED, '""')
        if done < len(trace.script) or (what, fact.source) not in unchanged
    ]


def list_errors(trace: Trace) -> list[int]:
    """Return which of the steps have raised one, counted from 1."""
    return [at for (at, what), fact in trace.facts.items() if what == RAISES and fact.source]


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
    errors = [at for at in list_errors(trace) if at < done]
    is_a_look = re.search(rf"\bv{trace.script[done - 1].number}\b", what)
    return bool(errors) and not (errors == [done - 1] and is_a_look)
