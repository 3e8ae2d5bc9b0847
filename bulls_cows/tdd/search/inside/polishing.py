"""Make a script that shows the target into one that reads well as a test."""

from collections.abc import Iterator
from functools import partial
from random import Random

from bulls_cows.tdd.search.inside.corpus import Corpus
from bulls_cows.tdd.search.inside.judging import Distinction, Judge
from bulls_cows.tdd.search.inside.review import weigh_fact
from bulls_cows.tdd.search.inside.scripts import Script, get_source
from bulls_cows.tdd.search.inside.shrinking import list_shortcuts, list_simpler
from bulls_cows.tdd.search.inside.variations import Mutator
from bulls_cows.tdd.search.inside.versions import Trace

TRIES_FOR_SIMPLER = 200
MOST_REFUSED = 6  # After so many, a script with an objection is not even simplified.


class Polisher:
    """Improves each distinction that is found for one target, and has the result reviewed."""

    def __init__(self, corpus: Corpus, judge: Judge) -> None:
        self.objections: list[str] = []  # To those that it has had to give up.
        self._corpus = corpus
        self._judge = judge

    def polish(self, found: Distinction) -> Distinction | None:
        """Return it as simple as it can be made, if it makes a test that lasts and reads well."""
        if len(self.objections) >= MOST_REFUSED and self._object_to(found):
            return None
        simple = self._simplify(self._look_from_outside(found))
        for version in [simple] if simple is found else [simple, found]:
            if objection := self._object_to(version):
                self.objections.append(objection)
                return None
            if self._judge.has_a_spare_step(version):
                return None
            if self._judge.confirm(version):  # This takes the longest, so it comes last.
                return version
        return None

    def list_looks(self, trace: Trace) -> Iterator[Script]:
        """Yield the script with one more call, for each method that asks one of its objects."""
        classes = {kind.__name__ for kind in trace.kinds.values()}
        for member in self._corpus.known_calls.entry_points:
            is_a_question = not member.parameters and member.name not in self._corpus.procedures
            if is_a_question and member.owner in classes and not member.name.startswith("_"):
                look = partial(Mutator.guess, member=member, at_end=True)
                yield self._corpus.mutate(trace, Random(0), look)

    def _look_from_outside(self, found: Distinction) -> Distinction:
        """A method may show what was seen only in an attribute that no test reads."""
        scripts = self.list_looks(found.trace) if weigh_fact(found.trace, found.subject) else ()
        others = (self._judge.try_script(script, is_likely=True) for script in scripts)
        showing = [other for other in others if other and other.bugged and not other.bugged.crash]
        return min([found, *showing], key=lambda each: each.cost)

    def _simplify(self, found: Distinction) -> Distinction:
        """Go round the simpler scripts, until none of them works any longer."""
        tried: set[str] = set()
        start = 0  # After a success it goes on from there, since the earlier ones have just failed.
        while True:
            cost = self._corpus.get_cost(found.trace.script)
            scripts = [
                *list_shortcuts(found.trace),
                *list_simpler(found.trace.script, self._corpus.habits),
            ]
            for place in [*range(start, len(scripts)), *range(min(start, len(scripts)))]:
                script = scripts[place]
                if len(tried) == TRIES_FOR_SIMPLER:
                    return found
                if get_source(script) in tried or self._corpus.get_cost(script) >= cost:
                    continue
                tried.add(get_source(script))
                simpler = self._judge.try_script(script, is_likely=True)
                if simpler and self._is_better(simpler, found):
                    found = simpler
                    start = place
                    break
            else:
                return found

    def _is_better(self, simpler: Distinction, found: Distinction) -> bool:
        """A series that is too long may be cut to a whole one, but never to less."""
        if simpler.cost >= found.cost or self._corpus.series.is_broken(simpler.trace.script):
            return False
        return not self._object_to(simpler) or bool(self._object_to(found))

    def _object_to(self, found: Distinction) -> str:
        return self._judge.reviewer.object_to_inputs(found.trace, found.subject)
