"""Search for one target: for a script that tells a mutant from the code, or that runs a line."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from bulls_cows.tdd.search.inside.clock import travel
from bulls_cows.tdd.search.inside.corpus import Corpus, Cost
from bulls_cows.tdd.search.inside.facts import (
    POOR_FACT_PENALTY,
    get_penalty,
    is_worth_asserting,
    list_differences,
    list_outcomes,
)
from bulls_cows.tdd.search.inside.members import Member
from bulls_cows.tdd.search.inside.records import Target
from bulls_cows.tdd.search.inside.scripts import Script, split_up
from bulls_cows.tdd.search.inside.shrinking import list_simpler
from bulls_cows.tdd.search.inside.surroundings import find_surroundings
from bulls_cows.tdd.search.inside.variations import Mutator, repeat_calls
from bulls_cows.tdd.search.inside.versions import MESSAGE, RAISES, Subject, Trace, Version
from bulls_cows.tdd.search.inside.writing import write_test

GOOD_ENOUGH_PENALTY = 0.9  # Stop searching at the first script whose penalty is below this.
MOST_TRIES = 700
TRIES_TO_REACH = 300  # Give up sooner if no script has run the target's line by then.
TRIES_FOR_BETTER = 120  # Go on for so many, after a script with a higher penalty is found.
TRIES_FOR_SIMPLER = 120
MOST_EARLIER = 8
MOST_KNOWN = 60
FIRST_GUESSES = 30
MOST_INFECTED = 3
CRASH_PENALTY = 0.1  # A mutant that gives a wrong result teaches more than one that crashes.
ODD_PENALTY = 2  # From this on, an argument is one that a test needs a reason for.
JOURNEYS = 7  # A test of code that uses the clock or chance is tried on so many other dates.

# Each of these ends the sentence "I have no test for it, since ..."
UNSTEADY = "the result depends on the date, the time zone or chance, so a test of it would not last"
ONLY_IN_A_MOCK = "it shows only in the calls that a mock gets, and I write no tests of those"
FOREIGN_RESULT = "the code gives a {}, which I cannot write as a plain value"
SCRAMBLED_TEXT = "it showed only with a text that I had scrambled, and that nobody would type"
ODD_SET_UP = "it showed only after a call with an argument that is unlike those of your tests"
POOR_FACT = "I saw it only in the code's inner workings, which a test should leave alone"
STOPPED = "the code {}, which I cannot do in a call that I make up"
UNKNOWN_ARGUMENT = "I have no plain example of what {} takes as {}"


@dataclass(frozen=True)
class Distinction:
    """A script, and one fact about it that holds on the code but not on the mutant."""

    trace: Trace
    subject: Subject
    bugged: Trace | None  # What the script does on the mutant. A line that never runs has none.
    cost: Cost


class Search:
    """Tries scripts for one target, until one makes a test that is plain enough."""

    def __init__(self, corpus: Corpus, target: Target, earlier: list[Script]) -> None:
        """`earlier` are the witnesses of other targets. One test often serves for several."""
        self.tries = 0
        self.mutant: Version | None = None
        self._corpus = corpus
        self._target = target
        self._earlier = earlier
        self._rng = Random(repr((target.file, target.first_line, target.edit)))
        self._surroundings = find_surroundings(target, corpus.trees)
        self._members = self._list_members()
        self._reaching: list[Trace] = []  # They run the target's line.
        self._infected: list[Trace] = []  # They leave the mutant in another state, but in private.
        self._obstacle = ""

    def find(self, most_steps: int) -> Distinction | None:
        """Return the cheapest that is found within so many steps of the code."""
        guard = self._corpus.harness.guard
        last_step = guard.steps_in_all + most_steps
        last_try = MOST_TRIES
        best = None
        if self._target.edit:
            self.mutant = Version(self._corpus.harness, self._target.edit)
        for script in self._list_candidates():
            self.tries += 1
            is_out_of_reach = self.tries > TRIES_TO_REACH and not self._reaching
            if is_out_of_reach or self.tries > last_try or guard.steps_in_all > last_step:
                break
            is_hopeful = best is None or self._corpus.get_cost(script).penalty < best.cost.penalty
            found = self._try(script) if is_hopeful else None
            if found and (best is None or found.cost < best.cost) and self._confirm(found):
                simple = self._simplify(found)
                simple = simple if simple is found or self._confirm(simple) else found
                if objection := self._object_to_inputs(simple):
                    self._obstacle = objection
                    continue
                best = simple
                if best.cost.penalty < GOOD_ENOUGH_PENALTY:
                    break
                last_try = min(last_try, self.tries + TRIES_FOR_BETTER)
        return best

    def find_obstacle(self) -> str:
        """After a search that has found nothing, return why, if that is known."""
        if self._obstacle:
            return self._obstacle
        for trace in (trace for trace in self._reaching if trace.foreign_class):
            return FOREIGN_RESULT.format(trace.foreign_class)
        if self._reaching:
            return ""
        for deed, lines in self._corpus.harness.guard.stops.items():
            if not self._surroundings.functions.isdisjoint(lines):
                return STOPPED.format(deed)
        unknown = self._corpus.known_calls.unknown_parameters
        for member in (member for member in self._members if member.name in unknown):
            return UNKNOWN_ARGUMENT.format(member.name, unknown[member.name])
        return ""

    @property
    def has_reached(self) -> bool:
        return bool(self._reaching)

    def _object_to_inputs(self, found: Distinction) -> str:
        """Return why a reviewer would refuse the test for its arguments, or "" for no reason."""
        script = found.trace.script
        is_refused = found.subject[1] in (RAISES, MESSAGE)  # Then nonsense is what it is about.
        if self._corpus.habits.has_scrambled_text(script) and not is_refused:
            return SCRAMBLED_TEXT
        is_reached_plainly = any(map(self._reaches, self._corpus.own))
        return ODD_SET_UP if is_reached_plainly and self._has_odd_set_up(script) else ""

    def _has_odd_set_up(self, script: Script) -> bool:
        """An odd argument has its reason only in a call that runs the target's line."""
        for done, step in enumerate(script, 1):
            is_odd = step.form != "{}" and self._corpus.get_cost((step,)).penalty >= ODD_PENALTY
            if is_odd and not self._reaches(self._corpus.run(script[:done]) or Trace(())):
                return True
        return False

    def _list_members(self) -> list[Member]:
        """Return the functions and methods that a script could call to get to the target."""
        folder = self._corpus.harness.folder
        lines = {(str(folder / file), line) for file, line in self._surroundings.functions}
        members = self._corpus.known_calls.members
        own_file = str(folder / self._target.file) if self._surroundings.acts_on_import else None
        return [
            *(member for member in members if (member.filename, member.line) in lines),
            *(member for member in members if member.filename == own_file),
        ]

    def _list_candidates(self) -> Iterator[Script]:
        """First come the scripts that are known already, and then variations without end."""
        corpus = self._corpus
        if self._target.file not in corpus.loaded:
            return
        yield from reversed(self._earlier[-MOST_EARLIER:])
        known = [trace for trace in corpus.own + corpus.kept if self._reaches(trace)]
        yield from (trace.script for trace in known[:: 1 + len(known) // MOST_KNOWN])
        if not self._reaching:
            yield from (self._guess() for _ in range(FIRST_GUESSES))
        for trace in list(self._infected):  # A private count shows when it runs out, or runs over.
            yield from (repeat_calls(trace.script, times) for times in (1, 2, 3))
        while True:
            seeds = self._choose_seeds()
            yield from (self._vary(seeds) for _ in range(25))

    def _choose_seeds(self) -> list[Trace]:
        """Return the scripts that run the target's line, or else its function, or else any."""
        corpus = self._corpus
        reaching = [*filter(self._reaches, corpus.kept), *self._reaching[-20:]]
        closest = (
            list(filter(self._enters_function, reaching))
            or reaching
            or list(filter(self._enters_function, corpus.kept))
            or corpus.kept
            or [Trace(())]
        )
        return sorted(closest, key=lambda trace: corpus.get_cost(trace.script))

    def _vary(self, seeds: list[Trace]) -> Script:
        rng = self._rng
        seed = seeds[int(len(seeds) * rng.random() ** 2)]  # The cheap ones are drawn most often.
        changes = [Mutator.vary] * rng.choice((1, 1, 2, 3))
        if not seed.script or rng.random() < (0.15 if self._reaching else 0.4):
            return self._guess()
        return self._corpus.mutate(seed, rng, partial(Mutator.apply, changes=changes))

    def _guess(self) -> Script:
        """Call the target's own function, after a script that has an object for it, or none."""
        member = self._rng.choice(self._members) if self._members else None
        fitting = [
            trace
            for trace in self._corpus.kept
            if member and member.owner in [kind.__name__ for kind in trace.kinds.values()]
        ]
        seed = self._rng.choice(fitting or [Trace(())])
        return self._corpus.mutate(
            seed, self._rng, partial(Mutator.guess, member=member, at_end=True)
        )

    def _enters_function(self, trace: Trace) -> bool:
        return not self._surroundings.functions.isdisjoint(trace.lines)

    def _reaches(self, trace: Trace) -> bool:
        """A mutant that acts on import is reached by every script."""
        is_everywhere = self._surroundings.acts_on_import and bool(self._target.edit)
        return is_everywhere or not self._surroundings.lines.isdisjoint(trace.lines)

    def _try(self, script: Script, *, is_likely: bool = False) -> Distinction | None:
        """Outlines are quick to compare, so the facts are gathered only if those differ."""
        trace = self._corpus.run(script, in_detail=is_likely or not self.mutant)
        if trace is None or trace.crash or not self._reaches(trace):
            return None
        self._reaching.append(trace)
        if self.mutant and not trace.is_in_detail:
            bugged = self.mutant.run(script, _allow_steps(trace), in_detail=False)
            if bugged is None or bugged.outline == trace.outline:
                return None
            trace = self._corpus.run(script, in_detail=True)
        return self._compare(trace) if trace else None

    def _compare(self, trace: Trace) -> Distinction | None:
        """Choose the best fact to assert, of those that would show the target."""
        bugged = self.mutant.run(trace.script, _allow_steps(trace)) if self.mutant else None
        if self.mutant and not bugged:
            return None
        differences = list(list_differences(trace, bugged)) if bugged else []
        crashed_at = [
            at for at, what in differences if what == RAISES and not trace.facts[at, what].source
        ]
        outcomes = []
        if crashed_at or not bugged:  # Then any test that makes the call would show the target.
            before = self._corpus.run(trace.script[:-1], in_detail=True) or Trace(())
            if crashed_at or not self._reaches(before):  # Else the last call is beside the point.
                outcomes = list_outcomes(trace, min(crashed_at, default=len(trace.script)), before)
        subjects = self._keep_steady(trace, differences + outcomes)
        procedures = self._corpus.procedures
        fit = [
            subject
            for subject in subjects
            if is_worth_asserting(trace, subject, procedures)
            and self._hangs_together(trace, subject)
        ]
        if not fit:
            if any("mock_calls" in what for _, what in differences):
                self._obstacle = self._obstacle or ONLY_IN_A_MOCK
            if subjects:
                self._note_infected(trace)
            return None
        penalties = {
            subject: get_penalty(trace, subject, self._corpus.helpers)
            + CRASH_PENALTY * (subject not in differences)
            for subject in fit
        }
        subject = min(fit, key=penalties.__getitem__)
        if penalties[subject] >= POOR_FACT_PENALTY:
            self._obstacle = self._obstacle or POOR_FACT
            self._note_infected(trace)
            return None
        fact = trace.facts[subject]
        penalty, length = self._corpus.get_cost(trace.script)
        penalty += penalties[subject]
        return Distinction(trace, subject, bugged, Cost(penalty, length + len(fact.source)))

    def _hangs_together(self, trace: Trace, subject: Subject) -> bool:
        """Steps that share no object belong in one test only if the modules keep some state."""
        done, _ = subject
        return self._corpus.harness.has_state or len(split_up(trace.script[:done])) == 1

    def _note_infected(self, trace: Trace) -> None:
        """The mutant differs after this script, though in nothing that a test should assert."""
        if self.mutant and len(self._infected) < MOST_INFECTED:
            self._infected.append(trace)

    def _keep_steady(self, trace: Trace, subjects: list[Subject]) -> list[Subject]:
        """Leave out the facts that are different in a second run, on another date."""
        if not subjects or not self._corpus.is_unsteady:
            return subjects
        with travel(1):
            again = self._corpus.original.run(trace.script, self._corpus.most_steps)
        facts = again.facts if again else {}
        steady = [subject for subject in subjects if facts.get(subject) == trace.facts[subject]]
        if steady != subjects:
            self._obstacle = UNSTEADY
        return steady

    def _simplify(self, found: Distinction) -> Distinction:
        """Shrink it: take the first simpler script that still works, again and again."""
        tried: set[object] = set()
        while len(tried) < TRIES_FOR_SIMPLER:
            cost = self._corpus.get_cost(found.trace.script)
            for script in list_simpler(found.trace.script, self._corpus.habits):
                key = tuple(step.source for step in script)
                if key in tried or self._corpus.get_cost(script) >= cost:
                    continue
                tried.add(key)
                if (simpler := self._try(script, is_likely=True)) and simpler.cost < found.cost:
                    found = simpler
                    break
                if len(tried) == TRIES_FOR_SIMPLER:
                    break
            else:
                break
        return found

    def _confirm(self, found: Distinction) -> bool:
        """The test must pass on the code, today and on other dates, and fail on the mutant."""
        corpus = self._corpus
        test = write_test(found.trace, found.subject, set(corpus.harness.namer.imports))
        journeys = range(1, 1 + (JOURNEYS if corpus.is_unsteady else 1))
        lasts = all(self._passes_after(count, test) for count in journeys)
        if not corpus.original.passes(test, corpus.most_steps):  # This also loads today's modules.
            return False
        if not lasts:
            self._obstacle = UNSTEADY
            return False
        mutant = self.mutant
        return not mutant or all(
            mutant.passes(test, 5 * corpus.most_steps) is False for _ in journeys
        )

    def _passes_after(self, journeys: int, test: list[str]) -> bool:
        with travel(journeys):
            return bool(self._corpus.original.passes(test, self._corpus.most_steps))


def _allow_steps(trace: Trace) -> int:
    """Return how many steps a mutant may take, before it is taken to run for ever."""
    return 5 * trace.steps + 500
