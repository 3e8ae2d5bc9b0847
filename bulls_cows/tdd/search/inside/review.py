"""Say what a reviewer would object to in a test. A test with an objection is never offered.

Each objection ends the sentence "I have no test for it, since ...", and "" is none.
"""

import re

from bulls_cows.tdd.search.inside.corpus import Corpus
from bulls_cows.tdd.search.inside.facts import list_errors
from bulls_cows.tdd.search.inside.scripts import Script, ScriptStep, write
from bulls_cows.tdd.search.inside.surroundings import Surroundings
from bulls_cows.tdd.search.inside.versions import MESSAGE, PRINTED, RAISES, Subject, Trace

INNER_WORKINGS = "I saw it only in the code's inner workings, which a test should leave alone"
ACCIDENT = "it showed only in an error that Python raised, and that the code does not promise"
LEFT_BY_AN_ERROR = "it showed only in what a failed call had changed, which may be a fault itself"
ECHO = "it showed only where the code hands back what it was given, which says little as a test"
ONLY_UNEQUAL = "it showed only in that two objects are unequal, which says little as a test"
HARD_TO_JUDGE = "it showed only in a value too long for you to judge"
SCRAMBLED_TEXT = "it showed only with a text that I had scrambled, and that nobody would type"
ODD_INPUT = "it showed only with an input unlike those of your tests, which may not be a valid one"
LONG_SET_UP = "it showed only after a set-up too long to make a clear test"

POOR_FACT_PENALTY = 2  # From this on, a fact is not asserted.
ODD_PENALTY = 2  # From this on, an argument is one that a test needs a reason for.
LONG_VALUE = 60  # An expected value with more characters gets a penalty of 1: it is hard to judge.
MOST_DIFFERENT_STEPS = 8


class Reviewer:
    """Reviews the tests that are found for one target, by what the user's own tests do."""

    def __init__(self, corpus: Corpus, surroundings: Surroundings) -> None:
        self._corpus = corpus
        self._surroundings = surroundings
        self._is_run_already = any(map(surroundings.is_reached_by, corpus.own))

    def object_to_fact(self, trace: Trace, subject: Subject) -> str:
        done, what = subject
        script = trace.script[:done]
        expected = trace.facts[subject].source
        has_an_action = any(step.has_a_receiver for step in script[:-1])
        if self._tests_a_helper(script, what) or self._is_a_starting_value(script, what):
            return INNER_WORKINGS
        if _is_an_echo(trace, subject):
            return ECHO
        if script[-1].name == "__eq__" and expected == "False" and has_an_action:
            return ONLY_UNEQUAL
        if self._is_left_by_an_error(trace, subject):
            return LEFT_BY_AN_ERROR
        if weigh_fact(trace, subject) >= POOR_FACT_PENALTY:
            return ACCIDENT if what == RAISES else HARD_TO_JUDGE
        return ""

    def object_to_inputs(self, trace: Trace, subject: Subject) -> str:
        done, what = subject
        script = trace.script[:done]
        is_refused = what in (RAISES, MESSAGE)
        oddities = set(self._corpus.habits.list_oddities(script)) - self._find_excuses(is_refused)
        if oddities & {"scrambled", "new sentence"}:
            return SCRAMBLED_TEXT
        is_broken = not is_refused and self._corpus.series.is_broken(script)
        if oddities or is_broken or self._has_odd_set_up(script):
            return ODD_INPUT
        return LONG_SET_UP if count_different_steps(script) > MOST_DIFFERENT_STEPS else ""

    def _find_excuses(self, is_refused: bool) -> set[str]:
        """An odd input needs a reason: the code refuses it, or the target's line is about it.

        Any nonsense gets refused, so a sentence that does must be like one of the tests' own.
        """
        excuses = {"minus", "misplaced sign"} if is_refused else {"new sentence"}
        if not self._is_run_already:
            excuses |= {"minus", "ragged"} if is_refused else {"minus"}
        if "abs" in self._surroundings.names:
            excuses.add("minus")
        if "len" in self._surroundings.names:
            excuses.add("scrambled")
        return excuses

    def _has_odd_set_up(self, script: Script) -> bool:
        """An odd argument has its reason only in a call that runs the target's line."""
        for done, step in enumerate(script if self._is_run_already else (), 1):
            if step.form != "{}" and self._corpus.habits.weigh_step(step) >= ODD_PENALTY:
                so_far = self._corpus.run(script[:done]) or Trace(())
                if not self._surroundings.is_reached_by(so_far):
                    return True
        return False

    def _tests_a_helper(self, script: Script, what: str) -> bool:
        """A helper may make an object that another call needs as an argument."""
        handed_on = {number for step in script for number in step.uses[step.has_a_receiver :]}
        handed_on -= set(map(int, re.findall(r"\bv(\d+)\b", what)))
        calls = (step for step in script if step.form != "{}" and step.number not in handed_on)
        return any(step.name in self._corpus.helpers for step in calls)

    def _is_left_by_an_error(self, trace: Trace, subject: Subject) -> bool:
        """Of a call that fails, a test should expect that it has changed nothing."""
        done, what = subject
        errors = [at for at in list_errors(trace) if at <= done]
        if not errors or what in (RAISES, MESSAGE, PRINTED):
            return False
        passing = tuple(step for at, step in enumerate(trace.script[:done], 1) if at not in errors)
        without = self._corpus.run(passing, in_detail=True) or Trace(())
        return without.facts.get((len(passing), what)) != trace.facts[subject]

    def _is_a_starting_value(self, script: Script, what: str) -> bool:
        """An attribute that the code reads and no test does is better shown by what it does."""
        attribute = what.rpartition(".")[2]
        is_inner = attribute in self._corpus.attributes_read - self._corpus.harness.words
        last = script[-1]
        is_made = _is_a_constructor(last) or not (last.has_a_receiver or any(last.parameters))
        is_new = is_made and what.startswith(f"v{last.number}.")
        return is_inner and is_new and attribute not in last.parameters and self._is_run_already


def weigh_fact(trace: Trace, subject: Subject) -> float:
    """Return how unlike the user's own asserts it is, to assert this fact."""
    fact = trace.facts[subject]
    return fact.penalty + (len(fact.source) > LONG_VALUE)


def count_different_steps(script: Script) -> int:
    """A call that is repeated is read only once, unless each makes an object of its own."""
    used = {number for step in script for number in step.uses}
    calls = (step for step in script if step.form != "{}")
    return len({step.number if step.number in used else step.name for step in calls})


def _is_a_constructor(step: ScriptStep) -> bool:
    return step.name[:1].isupper()


def _is_an_echo(trace: Trace, subject: Subject) -> bool:
    """Such as `make("tea").name == "tea"`, `rover.move() is rover`, or a get after its set."""
    done, what = subject
    *earlier, last = script = trace.script[:done]
    expected = trace.facts[subject].source
    classes = {f"v{number}": kind for number, kind in trace.kinds.items()}
    if what == f"v{last.number}":  # The result of the last call.
        receiver = classes.get(write(last.parts[0])) if last.has_a_receiver else None
        is_just_set = any(step.source == f"{last.expression} = {expected}" for step in earlier[-1:])
        return is_just_set or (expected in classes and classes[expected] is receiver)
    if expected in classes or last.source == f"{what} = {expected}":
        return True
    is_of_the_result = what.startswith(f"v{last.number}.")
    if is_of_the_result and _is_a_constructor(last):  # It is there to keep its values.
        return False
    is_only_made = is_of_the_result and not last.has_a_receiver
    return any(
        write(part) == expected
        and what.endswith(f".{name}")
        and (is_only_made or type(part) is str)
        for step in script
        for name, part in zip(step.parameters, step.parts, strict=True)
    )
