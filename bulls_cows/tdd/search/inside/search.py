"""Search for a witness: a script that gives something else on a mutant, or that runs a line."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import islice, product
from random import Random

from bulls_cows.tdd.search.inside.aiming import aim
from bulls_cows.tdd.search.inside.corpus import Corpus
from bulls_cows.tdd.search.inside.observing import PRIVATE, SOMETHING
from bulls_cows.tdd.search.inside.records import Target
from bulls_cows.tdd.search.inside.scripts import Script, list_leaves
from bulls_cows.tdd.search.inside.shrinking import list_simpler
from bulls_cows.tdd.search.inside.surroundings import find_constants, find_surroundings
from bulls_cows.tdd.search.inside.values import Pool
from bulls_cows.tdd.search.inside.variations import Draft, substitute
from bulls_cows.tdd.search.inside.versions import RAISES, Subject, Trace, Version
from bulls_cows.tdd.search.inside.writing import write_test

MOST_TRIES = 700
TRIES_TO_REACH = 300
TRIES_FOR_BETTER = 60  # After an odd one is found.
TRIES_FOR_SIMPLER = 120
ORDINARY = 0.9  # No less odd a script is looked for.
CONFIRMATIONS = 8


@dataclass(frozen=True)
class Hit:
    trace: Trace
    subject: Subject
    bugged: Trace | None
    weight: tuple[float, int]


class Search:
    def __init__(self, corpus: Corpus, target: Target, earlier: list[Script]) -> None:
        """`earlier` are the witnesses of other targets. One test often serves for several."""
        self.tries = 0
        self._corpus = corpus
        self._earlier = earlier
        self._file = target.file
        self._chance = Random(repr((target.file, target.first_line, target.edit)))
        self.mutant = Version(corpus.bench, target.edit) if target.edit else None
        self._places = {
            (target.file, line) for line in range(target.first_line, target.last_line + 1)
        }
        surroundings = find_surroundings(target, corpus.trees)
        self._function = surroundings.functions
        self._acts_on_import = surroundings.acts_on_import
        self._pools = [find_constants(corpus.trees, one) for one in (self._places, self._function)]
        self._words = surroundings.words
        lines = {(str(corpus.bench.folder / file), line) for file, line in self._function}
        own_file = str(corpus.bench.folder / target.file)
        self._members = [one for one in corpus.stock.members if (one.filename, one.line) in lines]
        if self._acts_on_import:
            self._members += [one for one in corpus.stock.members if one.filename == own_file]
        self._reaching: list[Trace] = []
        self._infected: list[Trace] = []  # Something private differs at their end.

    def find(self, most_steps: int) -> Hit | None:
        guard = self._corpus.bench.guard
        last_step = guard.steps_in_all + most_steps
        last_try = MOST_TRIES
        best = None
        for script in self._list_candidates():
            self.tries += 1
            is_out_of_reach = self.tries > TRIES_TO_REACH and not self._reaching
            if is_out_of_reach or self.tries > last_try or guard.steps_in_all > last_step:
                break
            is_hopeful = best is None or self._corpus.weigh(script)[0] < best.weight[0]
            hit = self._try(script) if is_hopeful else None
            if hit and (best is None or hit.weight < best.weight) and self._confirm(hit):
                simple = hit if script in self._earlier else self._simplify(hit)
                best = simple if simple is hit or self._confirm(simple) else hit
                if best.weight[0] < ORDINARY:
                    break
                last_try = min(last_try, self.tries + TRIES_FOR_BETTER)
        return best

    def _list_candidates(self) -> Iterator[Script]:
        corpus = self._corpus
        if self._file not in corpus.loaded:
            return
        yield from self._earlier[:-9:-1]
        known = [trace for trace in corpus.own + corpus.kept if self._reaches(trace)]
        yield from (trace.script for trace in known[:: 1 + len(known) // 60])
        closest = self._find_closest()[:5]
        compared = (
            one.texts[place] for one in closest for place in one.texts if place in self._function
        )
        self._pools.append(Pool().add(text for pair in compared for text in pair))
        if not self._reaching:
            yield from (self._guess() for _ in range(30))
        yield from islice(self._put_in_words(self._find_closest()), 150)
        for places in (self._places, self._function):
            for trace in self._find_closest()[:3]:
                yield from islice(self._aim(trace, places), 60)
        while True:
            seeds = self._find_closest()
            yield from (self._vary(seeds) for _ in range(25))
            yield from islice(self._aim(self._chance.choice(seeds), self._function), 12)

    def _put_in_words(self, traces: list[Trace]) -> Iterator[Script]:
        """Try each likely text as the input of each call: alone, and within a longer one."""
        calls = {trace.script[-1].name: trace.script for trace in reversed(traces) if trace.script}
        for form, word, script in product(("{}", "{}x", "x{}"), self._words, calls.values()):
            for text in [one for one in list_leaves(script[-1].parts) if type(one) is str][:1]:
                yield substitute(script, text, form.format(word))

    def _aim(self, trace: Trace, places: set[tuple[str, int]]) -> Iterator[Script]:
        with suppress(ArithmeticError, ValueError, TypeError):  # As for a date past the year 9999.
            yield from aim(trace, places, self._corpus.run)

    def _find_closest(self) -> list[Trace]:
        """Return the scripts that run the target's line, or else its function, or else any."""
        corpus = self._corpus
        kept = [trace for trace in corpus.kept if self._reaches(trace)]
        inside = [one for one in corpus.kept if not self._function.isdisjoint(one.lines)]
        reaching = kept + self._reaching[-20:]
        within = [one for one in reaching if not self._function.isdisjoint(one.lines)]
        closest = within or reaching or inside or corpus.kept or [Trace(())]
        return sorted(closest, key=lambda trace: corpus.weigh(trace.script))

    def _vary(self, seeds: list[Trace]) -> Script:
        chance = self._chance
        seed = seeds[int(len(seeds) * chance.random() ** 2)]
        changes: list[Callable[[Draft], Script]] = [Draft.vary] * chance.choice((1, 1, 2, 3))
        if self._infected and chance.random() < 0.6:
            seed = chance.choice(self._infected)
            changes = [Draft.go_on, *changes[1:]]
        elif not seed.script or chance.random() < (0.1 if self._reaching else 0.4):
            return self._guess()
        elif seed.kinds and chance.random() < 0.2:
            changes.append(Draft.go_on)
        return self._corpus.draft(seed, chance, partial(_apply, changes), *self._pools)

    def _guess(self) -> Script:
        """Call the target's own function, after some other script or none."""
        chance = self._chance
        member = chance.choice(self._members) if self._members else None
        fitting = [
            one
            for one in self._corpus.kept
            if member and member.owner in [kind.__name__ for kind in one.kinds.values()]
        ]
        seed = chance.choice(fitting or [Trace(())])
        return self._corpus.draft(
            seed, chance, lambda draft: draft.guess(member, at_end=True), *self._pools
        )

    def _reaches(self, trace: Trace) -> bool:
        """To run a line of a file that no test imports, a script must call into that file."""
        return (self._acts_on_import and bool(self.mutant)) or not self._places.isdisjoint(
            trace.lines
        )

    def _try(self, script: Script, *, is_likely: bool = False) -> Hit | None:
        trace = self._corpus.run(script, in_detail=is_likely or not self.mutant)
        if trace is None or trace.crash or not self._reaches(trace):
            return None
        self._reaching.append(trace)
        if self.mutant and not trace.is_in_detail:
            bugged = self.mutant.run(script, 5 * trace.steps + 500, in_detail=False)
            if bugged is None or bugged.outline == trace.outline:
                return None
            trace = self._corpus.run(script, in_detail=True)
        return self._compare(trace) if trace else None

    def _compare(self, trace: Trace) -> Hit | None:
        bugged = self.mutant.run(trace.script, 5 * trace.steps + 500) if self.mutant else None
        if self.mutant is None:
            subjects = [
                one
                for one in trace.facts
                if one[0] == len(trace.script) and trace.facts[one].source not in ("", '""', "None")
            ]
            subjects.append((len(trace.script), RAISES))
        else:
            subjects = list(list_differences(trace, bugged)) if bugged else []
        if subjects and self._corpus.is_unsteady:
            again = self._corpus.original.run(trace.script, self._corpus.most_steps)
            facts = again.facts if again else {}
            subjects = [one for one in subjects if facts.get(one) == trace.facts[one]]
        showable = [one for one in subjects if _is_showable(trace, one)]
        if subjects and not showable and len(self._infected) < 30:
            self._infected.append(trace)
        if not showable:
            return None
        subject = min(showable, key=lambda one: trace.facts[one].oddity)
        oddity, length = self._corpus.weigh(trace.script)
        fact = trace.facts[subject]
        is_a_crash = bugged is not None and subject[1] == RAISES and not fact.source
        return Hit(
            trace,
            subject,
            bugged,
            (oddity + fact.oddity + is_a_crash / 10, length + len(fact.source)),
        )

    def _simplify(self, hit: Hit) -> Hit:
        tried: set[object] = set()
        while len(tried) < TRIES_FOR_SIMPLER:
            for script in list_simpler(hit.trace.script, self._corpus.habits):
                key = tuple(step.source for step in script)
                if key in tried or self._corpus.weigh(script) >= self._corpus.weigh(
                    hit.trace.script
                ):
                    continue
                tried.add(key)
                if (simpler := self._try(script, is_likely=True)) and simpler.weight < hit.weight:
                    hit = simpler
                    break
                if len(tried) == TRIES_FOR_SIMPLER:
                    break
            else:
                break
        return hit

    def _confirm(self, hit: Hit) -> bool:
        """The test must pass on the code and fail on the mutant, and not by chance."""
        corpus = self._corpus
        test = write_test(hit.trace, hit.subject, set(corpus.bench.namer.imports))
        for _ in range(CONFIRMATIONS if corpus.is_unsteady else 1):
            if not corpus.original.passes(test, corpus.most_steps):
                return False
            if self.mutant and self.mutant.passes(test, 5 * corpus.most_steps) is not False:
                return False
        return True


def list_differences(trace: Trace, other: Trace) -> Iterator[Subject]:
    """An error of a more special class is one of the class that a test would expect."""
    for subject, fact in trace.facts.items():
        theirs = other.facts.get(subject)
        if subject[1] == RAISES and theirs and fact.key and theirs.key.endswith(fact.key):
            continue
        if fact.key == SOMETHING.key and theirs and theirs.key != "None":
            continue
        if theirs is None or theirs.key != fact.key:
            yield subject
            if subject[1] == RAISES:
                return


def _is_showable(trace: Trace, subject: Subject) -> bool:
    """A test that has today's date in it would not last."""
    fact = trace.facts[subject]
    year = str(date.today().year)
    is_dated = year in fact.source and not any(year in step.source for step in trace.script)
    return fact.oddity < PRIVATE and not is_dated


def _apply(changes: list[Callable[[Draft], Script]], draft: Draft) -> Script:
    for change in changes:
        change(draft)
    return draft.script
