"""Find calls like the user's own on which the unchanged code crashes, or does not end."""

from itertools import islice
from random import Random

from bulls_cows.tdd.search.inside.corpus import Corpus, Cost
from bulls_cows.tdd.search.inside.naming import merge_imports
from bulls_cows.tdd.search.inside.records import Crash
from bulls_cows.tdd.search.inside.scripts import NUMBERS, Script, list_leaves
from bulls_cows.tdd.search.inside.shrinking import list_simpler
from bulls_cows.tdd.search.inside.variations import Mutator
from bulls_cows.tdd.search.inside.versions import RAISES, Trace
from bulls_cows.tdd.search.inside.writing import list_imports, write_calls

TRIES = 200
MOST_CRASHES = 3
MOST_STEPS = 100_000
HIGHEST_PENALTY = 1.9  # An empty list or a zero is still like the user's own, and a minus is not.
ENDLESS = 300_000  # Steps, and then at least 100 times what any test takes.


def find_crashes(corpus: Corpus) -> list[Crash]:
    """Return one for each line, the simplest first."""

    def get_cost(trace: Trace) -> Cost:
        return corpus.get_cost(trace.script)

    rng = Random(0)
    guard = corpus.harness.guard
    last_step = guard.steps_in_all + MOST_STEPS
    found: dict[tuple[str, int], Trace] = {}
    slow: list[Script] = []
    seeds = [trace for trace in corpus.own if all(step.name != "mock" for step in trace.script)]
    for _ in range(TRIES if seeds else 0):
        script = corpus.mutate(rng.choice(seeds), rng, Mutator.vary_nearly)
        if not _could_be_meant(corpus, script) or guard.steps_in_all > last_step:
            continue
        trace = corpus.run(script)
        if trace is None and guard.has_run_away:
            slow.append(script)
        elif trace and trace.crash and _is_a_surprise(corpus, trace):
            place, _ = trace.crash
            found[place] = min(found.get(place, trace), trace, key=get_cost)
    simplest = sorted(found.values(), key=get_cost)[:MOST_CRASHES]
    return [
        *_confirm_endless(corpus, slow),
        *(_describe(corpus, _simplify(corpus, trace)) for trace in simplest),
    ]


def _could_be_meant(corpus: Corpus, script: Script) -> bool:
    """A text that we have scrambled is no input that a user would give."""
    is_like_the_tests = corpus.get_cost(script).penalty <= HIGHEST_PENALTY
    is_odd = any(corpus.habits.list_oddities(script)) or corpus.series.is_broken(script)
    return is_like_the_tests and not is_odd and _find_new_texts(corpus, script) <= {""}


def _is_a_surprise(corpus: Corpus, trace: Trace) -> bool:
    """ValueError and KeyError are Python's own ways to refuse an empty text."""
    if not trace.crash:
        return False
    (file, _), error = trace.crash
    is_a_refusal = error.startswith(("ValueError", "KeyError")) and _find_new_texts(
        corpus, trace.script
    )
    return bool(file) and not is_a_refusal


def _find_new_texts(corpus: Corpus, script: Script) -> set[str]:
    """Return those that no test gives to a parameter of that name."""
    new = set()
    for step in script:
        for parameter, part in zip(step.parameters, step.parts, strict=True):
            own = list(list_leaves(list(corpus.habits.values.get(parameter, {}).values())))
            new |= {leaf for leaf in list_leaves(part) if type(leaf) is str and leaf not in own}
    return new


def _confirm_endless(corpus: Corpus, scripts: list[Script]) -> list[Crash]:
    """A large number may only take long, so the smallest are tried."""
    largest = max(map(_find_largest, (trace.script for trace in corpus.own)), default=0)
    modest = [script for script in scripts if _find_largest(script) <= largest + 1]
    guard = corpus.harness.guard
    for script in sorted(modest, key=corpus.get_cost)[:1]:
        if (
            corpus.original.run(script, ENDLESS + 10 * corpus.most_steps) is None
            and guard.has_run_away
        ):
            file, line = max(guard.lines, key=guard.lines.__getitem__)
            return [_write(corpus, Trace(script), len(script), (file, line), "")]
    return []


def _simplify(corpus: Corpus, trace: Trace) -> Trace:
    for _ in range(5):
        cost = corpus.get_cost(trace.script)
        cheaper = (
            script
            for script in list_simpler(trace.script, corpus.habits)
            if corpus.get_cost(script) < cost and _could_be_meant(corpus, script)
        )
        runs = map(corpus.run, islice(cheaper, 15))
        traces = (simpler for simpler in runs if simpler and simpler.crash == trace.crash)
        trace = next(traces, trace)
    return trace


def _describe(corpus: Corpus, trace: Trace) -> Crash:
    assert trace.crash
    done = max(at for at, subject in trace.facts if subject == RAISES)
    return _write(corpus, trace, done, *trace.crash)


def _write(corpus: Corpus, trace: Trace, done: int, place: tuple[str, int], error: str) -> Crash:
    imports = corpus.harness.namer.imports
    body = write_calls(trace, done, set(imports))
    return Crash(*place, merge_imports(list_imports(body, imports)), body, error)


def _find_largest(script: Script) -> float:
    leaves = (leaf for step in script for leaf in list_leaves(step.parts))
    return max((abs(leaf) for leaf in leaves if type(leaf) in NUMBERS), default=0)
