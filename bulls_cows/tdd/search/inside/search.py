"""Search for one target: for a script that tells a mutant from the code, or that runs a line."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

from bulls_cows.tdd.search.inside.boundaries import list_boundaries, put_boundaries
from bulls_cows.tdd.search.inside.corpus import Corpus
from bulls_cows.tdd.search.inside.judging import Distinction, Judge
from bulls_cows.tdd.search.inside.members import Member
from bulls_cows.tdd.search.inside.polishing import Polisher
from bulls_cows.tdd.search.inside.records import Target
from bulls_cows.tdd.search.inside.review import count_different_steps
from bulls_cows.tdd.search.inside.scripts import Script, get_source
from bulls_cows.tdd.search.inside.surroundings import find_surroundings
from bulls_cows.tdd.search.inside.variations import Mutator
from bulls_cows.tdd.search.inside.versions import Trace

GOOD_ENOUGH_PENALTY = 0.9  # Stop searching at the first short script whose penalty is below this.
SHORT_SCRIPT = 5  # Different steps.
MOST_TRIES = 700
TRIES_TO_REACH = 400  # Give up sooner if no script has run the target's line by then.
TRIES_AT_BOUNDARIES = 150
TRIES_FOR_BETTER = 120  # Go on for so many, after a script with a higher penalty is found.
MOST_EARLIER = 8
MOST_KNOWN = 60
FIRST_GUESSES = 30
MOST_INFECTED = 3
MOST_AT_BOUNDARIES = 4  # Scripts in which they are tried at one time.

# Each of these ends the sentence "I have no test for it, since ..."
FOREIGN_RESULT = "the code gives a {}, which I cannot write as a plain value"
STOPPED = "the code {}, which I cannot do in a call that I make up"
UNKNOWN_ARGUMENT = "I have no plain example of what {} takes as {}"


class Search:
    """Tries scripts for one target, until one makes a test that is plain enough."""

    def __init__(self, corpus: Corpus, target: Target, earlier: list[Script]) -> None:
        """`earlier` are the witnesses of other targets. One test often serves for several."""
        self.tries = 0
        self._corpus = corpus
        self._target = target
        self._earlier = earlier
        self._rng = Random(repr((target.file, target.first_line, target.edit)))
        self._surroundings = find_surroundings(target, corpus.trees)
        self._members = self._list_members()
        self._kinds_at_boundaries: set[object] = set()
        self.judge = Judge(corpus, target, self._surroundings)
        self._polisher = Polisher(corpus, self.judge)

    def find(self, most_steps: int) -> Distinction | None:
        """Return the cheapest that is found within so many steps of the code."""
        guard = self._corpus.harness.guard
        last_step = guard.steps_in_all + most_steps
        last_try = MOST_TRIES
        tried = set()
        best = None
        self.judge.load_mutant()
        for script in self._list_candidates():
            self.tries += 1
            is_out_of_reach = self.tries > TRIES_TO_REACH and not self.judge.reaching
            if is_out_of_reach or self.tries > last_try or guard.steps_in_all > last_step:
                break
            if get_source(script) in tried or (best and self._corpus.get_cost(script) >= best.cost):
                continue
            tried.add(get_source(script))
            found = self.judge.try_script(script)
            is_better = found and (best is None or found.cost < best.cost)
            if found and is_better and (polished := self._polisher.polish(found)):
                best = polished
                if is_good_enough(best):
                    break
                last_try = min(last_try, self.tries + TRIES_FOR_BETTER)
        return best

    def find_obstacle(self) -> str:
        """After a search that has found nothing, return why, if that is known."""
        for objection in filter(None, [*self._polisher.objections, self.judge.obstacle]):
            return objection
        for trace in (trace for trace in self.judge.reaching if trace.foreign_class):
            return FOREIGN_RESULT.format(trace.foreign_class)
        if self.judge.reaching:
            return ""
        for deed, lines in self._corpus.harness.guard.stops.items():
            if not self._surroundings.functions.isdisjoint(lines):
                return STOPPED.format(deed)
        unknown = self._corpus.known_calls.unknown_parameters
        for member in (member for member in self._members if member.name in unknown):
            return UNKNOWN_ARGUMENT.format(member.name, unknown[member.name])
        return ""

    def _list_members(self) -> list[Member]:
        """Return what a script could call to get to the target: its function, or else a caller."""
        corpus = self._corpus
        folder = corpus.harness.folder
        lines = {(str(folder / file), line) for file, line in self._surroundings.functions}
        members = corpus.known_calls.entry_points
        own_file = str(folder / self._target.file) if self._surroundings.acts_on_import else None
        closest = [
            *(member for member in members if (member.filename, member.line) in lines),
            *(member for member in members if member.filename == own_file),
        ]
        callers = corpus.call_graph.find_callers(self._surroundings.function_names)
        return closest or [member for member in members if member.name in callers]

    def _list_candidates(self) -> Iterator[Script]:
        """Yield the likeliest to make a good test first, and at last random variations."""
        corpus = self._corpus
        if self._target.file not in corpus.loaded:
            return
        reaches = self._surroundings.is_reached_by
        known = list(filter(reaches, corpus.own + corpus.kept))
        yield from reversed(self._earlier[-MOST_EARLIER:])
        yield from (trace.script for trace in known[:: 1 + len(known) // MOST_KNOWN])
        entering = filter(self._surroundings.is_entered_by, corpus.own)
        yield from self._list_at_boundaries(sorted(entering, key=reaches, reverse=True))
        yield from (self._guess() for _ in range(FIRST_GUESSES))
        for trace in self.judge.infected[:MOST_INFECTED]:
            yield from self._polisher.list_looks(trace)
        yield from self._list_at_boundaries(self._choose_seeds())
        while True:
            seeds = self._choose_seeds()
            yield from (self._vary(seeds) for _ in range(25))

    def _list_at_boundaries(self, traces: list[Trace]) -> Iterator[Script]:
        """Of those that make the same calls and run the same lines, the first stands for all."""
        scripts: list[Script] = []
        for trace in traces:
            kind = frozenset(trace.lines), frozenset(step.form for step in trace.script)
            if kind not in self._kinds_at_boundaries and len(scripts) < MOST_AT_BOUNDARIES:
                self._kinds_at_boundaries.add(kind)
                scripts.append(trace.script)
        of_the_code = self._corpus.pools[0]
        further = [*self._surroundings.further_constants, *of_the_code.numbers]
        if not any(map(self._surroundings.is_entered_by, traces)):  # A name may choose the way.
            further = [*of_the_code.texts, *further]
        values = list_boundaries(self._surroundings.constants, further)
        return islice(put_boundaries(scripts, values), TRIES_AT_BOUNDARIES)

    def _choose_seeds(self) -> list[Trace]:
        """Return the scripts that run the target's line, or else its function, or else any."""
        corpus = self._corpus
        reaches = self._surroundings.is_reached_by
        enters = self._surroundings.is_entered_by
        reaching = [*filter(reaches, corpus.kept), *self.judge.reaching[-20:]]
        closest = (
            list(filter(enters, reaching))
            or reaching
            or list(filter(enters, corpus.kept))
            or corpus.kept
            or [Trace(())]
        )
        whole = [trace for trace in closest if not corpus.series.is_broken(trace.script)]
        return sorted(whole or closest, key=lambda trace: corpus.get_cost(trace.script))

    def _vary(self, seeds: list[Trace]) -> Script:
        rng = self._rng
        seed = seeds[int(len(seeds) * rng.random() ** 2)]  # The cheap ones are drawn most often.
        changes = [Mutator.vary] * rng.choice((1, 1, 2, 3))
        if not seed.script or rng.random() < (0.15 if self.judge.reaching else 0.4):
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


def is_good_enough(found: Distinction) -> bool:
    is_short = count_different_steps(found.trace.script) <= SHORT_SCRIPT
    return is_short and found.cost.penalty < GOOD_ENOUGH_PENALTY
