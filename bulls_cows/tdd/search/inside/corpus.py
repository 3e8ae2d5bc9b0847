"""The scripts that have been run on the unchanged code. Those that did something new are kept."""

import ast
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from random import Random

from bulls_cows.tdd.running.inside.leftovers import find_leftovers, snapshot_globals
from bulls_cows.tdd.search.inside.habits import BROKEN_HABIT, Habits
from bulls_cows.tdd.search.inside.members import Member, list_members
from bulls_cows.tdd.search.inside.scripts import Script, list_leaves, renumber, split_up
from bulls_cows.tdd.search.inside.values import Pool, list_constants
from bulls_cows.tdd.search.inside.variations import Draft, Stock
from bulls_cows.tdd.search.inside.versions import STEPS_TO_LOAD, Bench, Trace, Version

STEPS_OF_A_TEST = 100_000
LEAST_STEPS = 3_000
LONGEST_SCRIPT = 90
MOST_OWN = 400
REMEMBERED = 3_000


class Corpus:
    def __init__(self, bench: Bench, scripts: list[Script], modules: dict[str, str]) -> None:
        """`modules` has the name of each file of code, or "" for one that no test imports."""
        self.bench = bench
        self.kept: list[Trace] = []
        self.most_steps = STEPS_OF_A_TEST
        self._traces: dict[str, Trace | None] = {}
        self._features: set[object] = set()
        sources = {path: (bench.folder / path).read_bytes() for path in modules}
        self.trees = {path: ast.parse(source) for path, source in sources.items()}
        self.habits = Habits(
            scripts, code_sorts=any(re.search(rb"\bsort(ed)?\(", one) for one in sources.values())
        )
        self.is_unsteady = any(
            re.search(rb"random|time|uuid|secrets|\bid\(", one) for one in sources.values()
        )
        self.loaded: set[str] = set()  # The files that can be imported under the guard.
        self.original = Version(bench)
        members = [one for path, name in modules.items() for one in self._list_members(path, name)]
        self.original.load_afresh()
        self.stock = Stock(members, self.original.names, self.habits)
        constants = (one for tree in self.trees.values() for one in list_constants(tree))
        used = (
            leaf
            for values in self.habits.values.values()
            for leaf in list_leaves(list(values.values()))
        )
        self.pools = [Pool().add(dict.fromkeys(constants)), Pool().add(used)]
        self.own = self._begin_with(scripts)
        self.most_steps = max(LEAST_STEPS, 10 * max((one.steps for one in self.own), default=0))

    def run(self, script: Script, *, in_detail: bool = False) -> Trace | None:
        """Return None if it was stopped, or is not fit to show."""
        key = "\n".join(step.source for step in script)
        known = self._traces.get(key)
        if key not in self._traces or (in_detail and known and not known.is_in_detail):
            if len(self._traces) > REMEMBERED:
                self._traces = {}
            is_fit = 0 < len(script) <= LONGEST_SCRIPT and self.weigh(script)[0] < BROKEN_HABIT
            trace = self._traces[key] = (
                self.original.run(script, self.most_steps, in_detail=in_detail) if is_fit else None
            )
            if trace and not trace.crash:
                self._keep_if_new(trace)
        return self._traces[key]

    def weigh(self, script: Script) -> tuple[float, int]:
        return self.habits.get_oddity(script), sum(len(step.expression) + 10 for step in script)

    def draft(
        self, trace: Trace, chance: Random, change: Callable[[Draft], Script], *pools: Pool
    ) -> Script:
        """A value that cannot be changed as was drawn, such as the last date, stays."""
        try:
            return change(Draft(trace, self.stock, [*self.pools, *pools], chance))
        except (ArithmeticError, ValueError, TypeError, IndexError, StopIteration):
            return trace.script

    def _begin_with(self, scripts: list[Script]) -> list[Trace]:
        """A script is tried in its separate parts first, since they are quicker and simpler."""
        before = snapshot_globals(self.bench.folder)
        for script in scripts[:MOST_OWN]:
            self.original.run(script, self.most_steps, in_detail=False)
        has_a_cache = any(hasattr(value, "cache_clear") for value in self.original.names.values())
        self.bench.has_state = has_a_cache or bool(find_leftovers(before, self.bench.folder))
        self.original.load_afresh()
        parts = [renumber(part) for script in scripts for part in split_up(script)]
        wholes = scripts if self.bench.has_state else []
        distinct = {tuple(step.source for step in script): script for script in parts + wholes}
        chosen = list(distinct.values())
        traces = map(self.run, chosen[:: 1 + len(chosen) // MOST_OWN])
        own = [trace for trace in traces if trace and not trace.crash]
        for trace in own:
            self.stock.learn_from(trace)
        return sorted(own, key=lambda trace: self.weigh(trace.script))

    def _keep_if_new(self, trace: Trace) -> None:
        features: set[object] = {(place, min(count, 3)) for place, count in trace.lines.items()}
        features |= {
            (site, max(-2, min(gap, 2)) // 1) for site, gap in trace.gaps.items() if gap == gap
        }
        if not features <= self._features:
            self._features |= features
            self.kept.append(trace)
            if self.habits.get_oddity(trace.script) < 1:
                self.stock.learn_from(trace)

    def _list_members(self, path: str, name: str) -> list[Member]:
        """A file that no test imports may be a script, so it runs only under the guard."""
        with suppress(BaseException):
            name = name or _guess_name(self.bench.folder / path)
            module = self.bench.guard.run_and_count(lambda: import_module(name), STEPS_TO_LOAD)
            if Path(str(module.__file__)).resolve() == self.bench.folder / path:
                self.loaded.add(path)
                return list(list_members(module, self.bench.namer))
        return []


def _guess_name(path: Path) -> str:
    roots = [Path(entry).resolve() for entry in sys.path]
    names = [
        path.relative_to(root).with_suffix("").parts for root in roots if path.is_relative_to(root)
    ]
    return ".".join(sorted(names, key=len)[0]).removesuffix(".__init__")
