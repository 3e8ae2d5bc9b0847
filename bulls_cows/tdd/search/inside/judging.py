"""Judge one script: does it show the target, and by which fact could a lasting test assert that?"""

from dataclasses import dataclass

from bulls_cows.tdd.search.inside.clock import travel
from bulls_cows.tdd.search.inside.corpus import Corpus, Cost
from bulls_cows.tdd.search.inside.facts import (
    is_worth_asserting,
    list_differences,
    list_errors,
    list_outcomes,
)
from bulls_cows.tdd.search.inside.records import Target
from bulls_cows.tdd.search.inside.review import Reviewer, weigh_fact
from bulls_cows.tdd.search.inside.scripts import Script, split_up
from bulls_cows.tdd.search.inside.shrinking import drop
from bulls_cows.tdd.search.inside.surroundings import Surroundings
from bulls_cows.tdd.search.inside.versions import MESSAGE, PRINTED, RAISES, Subject, Trace, Version
from bulls_cows.tdd.search.inside.writing import write_test

CRASH_PENALTY = 0.1  # A mutant that gives a wrong result teaches more than one that crashes.
JOURNEYS = 7  # A test of code that uses the clock or chance is tried on so many other dates.

# Each of these ends the sentence "I have no test for it, since ..."
UNSTEADY = "the result depends on the date, the time zone or chance, so a test of it would not last"
ONLY_IN_A_MOCK = "it shows only in the calls that a mock gets, and I write no tests of those"


@dataclass(frozen=True)
class Distinction:
    """A script, and one fact about it that holds on the code but not on the mutant."""

    trace: Trace
    subject: Subject
    bugged: Trace | None  # What the script does on the mutant. A line that never runs has none.
    cost: Cost


class Judge:
    """Runs scripts on the code and on one mutant, and notes those that came close."""

    def __init__(self, corpus: Corpus, target: Target, surroundings: Surroundings) -> None:
        self.mutant: Version | None = None
        self.reaching: list[Trace] = []  # They run the target's line.
        self.infected: list[Trace] = []  # The mutant differs, but in nothing fit to assert.
        self.obstacle = ""  # Why a difference has made no test.
        self.reviewer = Reviewer(corpus, surroundings)
        self._corpus = corpus
        self._target = target
        self._surroundings = surroundings

    def load_mutant(self) -> None:
        if self._target.edit:
            self.mutant = Version(self._corpus.harness, self._target.edit)

    def try_script(self, script: Script, *, is_likely: bool = False) -> Distinction | None:
        """Outlines are quick to compare, so the facts are gathered only if those differ."""
        trace = self._corpus.run(script, in_detail=is_likely or not self.mutant)
        if trace is None or trace.crash or not self._surroundings.is_reached_by(trace):
            return None
        self.reaching.append(trace)
        if self.mutant and not trace.is_in_detail:
            bugged = self.mutant.run(script, _allow_steps(trace), in_detail=False)
            if bugged is None or bugged.outline == trace.outline:
                return None
            trace = self._corpus.run(script, in_detail=True)
        return self._compare(trace) if trace else None

    def confirm(self, found: Distinction) -> bool:
        """The test must pass on the code, today and on other dates, and fail on the mutant."""
        corpus = self._corpus
        test = write_test(found.trace, found.subject, set(corpus.harness.namer.imports))
        journeys = range(1, 1 + (JOURNEYS if corpus.is_unsteady else 1))
        lasts = all(self._passes_after(count, test) for count in journeys)
        if not corpus.original.passes(test, corpus.most_steps):  # This also loads today's modules.
            return False
        if not lasts:
            self.obstacle = UNSTEADY
            return False
        mutant = self.mutant
        return not mutant or all(
            mutant.passes(test, 5 * corpus.most_steps) is False for _ in journeys
        )

    def has_a_spare_step(self, found: Distinction) -> bool:
        """Return whether the same fact would show the mutant after one step less."""
        done, what = found.subject
        script = found.trace.script[:done]
        if not self.mutant or what in (RAISES, MESSAGE, PRINTED):
            return False
        fact = found.trace.facts[found.subject]
        for shorter in (drop(script, [step]) for step in script):
            is_sound = len(shorter) == done - 1 and not self._corpus.series.is_broken(shorter)
            trace = self._corpus.run(shorter, in_detail=True) if is_sound else None
            if trace and trace.facts.get((done - 1, what)) == fact and not list_errors(trace):
                bugged = self.mutant.run(shorter, _allow_steps(trace))
                if bugged and (done - 1, what) in list_differences(trace, bugged):
                    return True
        return False

    def _compare(self, trace: Trace) -> Distinction | None:
        """Choose the best fact to assert, of those that would show the target."""
        bugged = self.mutant.run(trace.script, _allow_steps(trace)) if self.mutant else None
        if self.mutant and not bugged:
            return None
        differences = list(list_differences(trace, bugged)) if bugged else []
        subjects = differences + self._list_outcomes(trace, differences)
        fit = self._keep_steady(trace, [it for it in subjects if self._can_be_asserted(trace, it)])
        objections = {subject: self.reviewer.object_to_fact(trace, subject) for subject in fit}
        penalties = {
            subject: weigh_fact(trace, subject) + CRASH_PENALTY * (subject not in differences)
            for subject in fit
            if not objections[subject]
        }
        if not penalties:
            is_in_a_mock = any("mock_calls" in what for _, what in differences)
            reasons = [*objections.values(), ONLY_IN_A_MOCK if is_in_a_mock else ""]
            self.obstacle = self.obstacle or reasons[0]
            self.infected += [trace] if differences else []
            return None
        subject = min(penalties, key=penalties.__getitem__)
        penalty, length = self._corpus.get_cost(trace.script)
        cost = Cost(penalty + penalties[subject], length + len(trace.facts[subject].source))
        return Distinction(trace, subject, bugged, cost)

    def _list_outcomes(self, trace: Trace, differences: list[Subject]) -> list[Subject]:
        """If the mutant crashes in a call, or the line never runs, any test of it will do."""
        crashes = [
            at for at, what in differences if what == RAISES and not trace.facts[at, what].source
        ]
        if self.mutant and not crashes:
            return []
        before = self._corpus.run(trace.script[:-1], in_detail=True) or Trace(())
        is_last_call_beside_the_point = not crashes and self._surroundings.is_reached_by(before)
        if is_last_call_beside_the_point:
            return []
        return list_outcomes(trace, min(crashes, default=len(trace.script)), before)

    def _can_be_asserted(self, trace: Trace, subject: Subject) -> bool:
        """Steps that share no object belong in one test only if the modules keep some state."""
        done, _ = subject
        return is_worth_asserting(trace, subject, self._corpus.procedures) and (
            self._corpus.harness.has_state or len(split_up(trace.script[:done])) == 1
        )

    def _keep_steady(self, trace: Trace, subjects: list[Subject]) -> list[Subject]:
        """Leave out the facts that are different in a second run, on another date."""
        if not subjects or not self._corpus.is_unsteady:
            return subjects
        with travel(1):
            again = self._corpus.original.run(trace.script, self._corpus.most_steps)
        facts = again.facts if again else {}
        steady = [subject for subject in subjects if facts.get(subject) == trace.facts[subject]]
        if steady != subjects:
            self.obstacle = UNSTEADY
        return steady

    def _passes_after(self, journeys: int, test: list[str]) -> bool:
        with travel(journeys):
            return bool(self._corpus.original.passes(test, self._corpus.most_steps))


def _allow_steps(trace: Trace) -> int:
    """Return how many steps a mutant may take, before it is taken to run for ever."""
    return 5 * trace.steps + 500
