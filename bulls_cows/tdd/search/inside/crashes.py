"""Find calls like the user's own on which the unchanged code crashes, or does not end."""

from itertools import islice
from random import Random

from bulls_cows.tdd.running.inside.outlines import NUMBERS
from bulls_cows.tdd.search.inside.corpus import Corpus
from bulls_cows.tdd.search.inside.records import Crash
from bulls_cows.tdd.search.inside.scripts import Script, list_leaves
from bulls_cows.tdd.search.inside.shrinking import list_simpler
from bulls_cows.tdd.search.inside.variations import Draft
from bulls_cows.tdd.search.inside.versions import RAISES, Trace
from bulls_cows.tdd.search.inside.writing import list_imports, write_calls

TRIES = 200
MOST_STEPS = 100_000
MOST_ODDITY = 1.9  # An empty list or a zero is still like the user's own, and a minus is not.
ENDLESS = 300_000  # Steps, and then at least 100 times what any test takes.


def find_crashes(corpus: Corpus) -> list[Crash]:
    """Return one for each line, the simplest first."""
    chance = Random(0)
    guard = corpus.bench.guard
    last_step = guard.steps_in_all + MOST_STEPS
    found: dict[tuple[str, int], Trace] = {}
    slow: list[Script] = []
    seeds = [one for one in corpus.own if all(step.name != "mock" for step in one.script)]
    for _ in range(TRIES if seeds else 0):
        script = corpus.draft(chance.choice(seeds), chance, Draft.vary_nearly)
        if corpus.weigh(script)[0] > MOST_ODDITY or guard.steps_in_all > last_step:
            continue
        trace = corpus.run(script)
        if trace is None and guard.has_run_away:
            slow.append(script)
        elif trace and trace.crash and trace.crash[0][0]:
            best = found.setdefault(trace.crash[0], trace)
            found[trace.crash[0]] = min(best, trace, key=lambda one: corpus.weigh(one.script))
    traces = sorted(found.values(), key=lambda trace: corpus.weigh(trace.script))
    return [
        *_confirm_endless(corpus, slow),
        *(_describe(corpus, _simplify(corpus, one)) for one in traces[:3]),
    ]


def _confirm_endless(corpus: Corpus, scripts: list[Script]) -> list[Crash]:
    """A large number may only take long, so the smallest are tried."""
    largest = max(map(_find_largest, (trace.script for trace in corpus.own)), default=0)
    modest = [script for script in scripts if _find_largest(script) <= largest + 1]
    guard = corpus.bench.guard
    for script in sorted(modest, key=corpus.weigh)[:1]:
        if (
            corpus.original.run(script, ENDLESS + 10 * corpus.most_steps) is None
            and guard.has_run_away
        ):
            file, line = max(guard.lines, key=guard.lines.__getitem__)
            return [_write(corpus, Trace(script), len(script), (file, line), "")]
    return []


def _simplify(corpus: Corpus, trace: Trace) -> Trace:
    for _ in range(5):
        lighter = (
            one
            for one in list_simpler(trace.script, corpus.habits)
            if corpus.weigh(one) < corpus.weigh(trace.script)
        )
        traces = (
            one for one in map(corpus.run, islice(lighter, 15)) if one and one.crash == trace.crash
        )
        trace = next(traces, trace)
    return trace


def _describe(corpus: Corpus, trace: Trace) -> Crash:
    assert trace.crash
    done = max(at for at, subject in trace.facts if subject == RAISES)
    return _write(corpus, trace, done, *trace.crash)


def _write(corpus: Corpus, trace: Trace, done: int, place: tuple[str, int], error: str) -> Crash:
    imports = corpus.bench.namer.imports
    body = write_calls(trace, done, set(imports))
    return Crash(*place, list_imports(body, imports), body, error)


def _find_largest(script: Script) -> float:
    leaves = (leaf for step in script for leaf in list_leaves(step.parts))
    return max((abs(leaf) for leaf in leaves if type(leaf) in NUMBERS), default=0)
