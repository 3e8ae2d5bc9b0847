"""The corpus: the scripts from which variations are made, with all that is known of the code."""

import ast
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from bulls_cows.tdd.running.inside.leftovers import find_leftovers, snapshot_globals
from bulls_cows.tdd.search.inside.arguments import Arguments, add_literal_arguments
from bulls_cows.tdd.search.inside.call_graph import CallGraph
from bulls_cows.tdd.search.inside.habits import UNFIT, Habits
from bulls_cows.tdd.search.inside.members import Member, list_members
from bulls_cows.tdd.search.inside.scripts import Script, get_source, list_leaves, renumber, split_up
from bulls_cows.tdd.search.inside.series import Series
from bulls_cows.tdd.search.inside.surroundings import find_attributes_read, find_procedures
from bulls_cows.tdd.search.inside.values import Pool, list_constants
from bulls_cows.tdd.search.inside.variations import KnownCalls, Mutator
from bulls_cows.tdd.search.inside.versions import STEPS_TO_LOAD, Harness, Trace, Version

STEPS_OF_A_TEST = 100_000
LEAST_STEPS = 3_000
LONGEST_SCRIPT = 90
MOST_OWN = 400
REMEMBERED = 3_000
LENGTH_OF_A_LINE = 10  # One more step makes a script as much longer as so many characters do.
SIGNS_OF_UNSTEADINESS = re.compile(rb"(?<![a-z])(random|time|date|uuid|secrets|id\()")
SIGNS_OF_SORTING = re.compile(rb"\bsort(ed)?\(")


class Cost(NamedTuple):
    """Of two scripts, the one with the lower cost makes the better test."""

    penalty: float  # For being unlike the user's own tests.
    length: float


class Corpus:
    """Runs scripts on the unchanged code, and keeps each one that has covered something new."""

    def __init__(self, harness: Harness, modules: dict[str, str]) -> None:
        """`modules` has the name of each file of code, or "" for one that no test imports."""
        self.harness = harness
        self.own: list[Trace] = []  # Those of the user's tests, the cheapest first.
        self.kept: list[Trace] = []
        self.loaded: set[str] = set()  # The files that can be imported under the guard.
        self.most_steps = STEPS_OF_A_TEST  # Of one script.
        self._modules = modules
        self._traces: dict[str, Trace | None] = {}
        self._covered: set[object] = set()

    def begin_with(self, scripts: list[Script], arguments: Arguments) -> None:
        """Read the code, load it, and learn from the scripts of its tests."""
        sources = {path: (self.harness.folder / path).read_bytes() for path in self._modules}
        self.trees = {path: ast.parse(source) for path, source in sources.items()}
        self.procedures = find_procedures(self.trees)
        self.call_graph = CallGraph(self.trees.values())
        self.helpers = self.call_graph.find_helpers(self.harness.words | _get_names(scripts))
        self.attributes_read = find_attributes_read(self.trees)
        self.is_unsteady = any(map(SIGNS_OF_UNSTEADINESS.search, sources.values()))

        self.original = Version(self.harness)
        members = [member for path in self._modules for member in self._list_members(path)]
        self.original.load_afresh()

        arguments = add_literal_arguments(arguments, self.trees.values(), members)
        code_sorts = any(map(SIGNS_OF_SORTING.search, sources.values()))
        constants = [value for tree in self.trees.values() for value in list_constants(tree)]
        self.habits = Habits(scripts, arguments, constants, code_sorts=code_sorts)
        self.known_calls = KnownCalls(
            members, self.original.names, self.habits, arguments, self.helpers
        )
        self.pools = self._fill_pools(constants)

        self.own = self._run_own(scripts)
        longest = max((trace.steps for trace in self.own), default=0)
        self.most_steps = max(LEAST_STEPS, 10 * longest)
        self.series = Series(
            [trace.script for trace in self.own], partial(self.run, in_detail=True)
        )

    def run(self, script: Script, *, in_detail: bool = False) -> Trace | None:
        """Return None if it was stopped, or is not fit to show."""
        key = get_source(script)
        known = self._traces.get(key)
        if key not in self._traces or (in_detail and known and not known.is_in_detail):
            if len(self._traces) > REMEMBERED:
                self._traces = {}
            is_fit = 0 < len(script) <= LONGEST_SCRIPT and self.habits.get_penalty(script) < UNFIT
            trace = self._traces[key] = (
                self.original.run(script, self.most_steps, in_detail=in_detail) if is_fit else None
            )
            if trace and not trace.crash:
                self._keep_if_new(trace)
        return self._traces[key]

    def get_cost(self, script: Script) -> Cost:
        """A step or an item that is the same as the one before it adds little to read."""
        runs = groupby(step.expression for step in script)
        length = len(script) + sum(_measure(expression) for expression, _ in runs)
        return Cost(self.habits.get_penalty(script), length)

    def mutate(self, trace: Trace, rng: Random, change: Callable[[Mutator], Script]) -> Script:
        """A script that cannot be changed as was drawn, such as past the last date, stays."""
        try:
            return change(Mutator(trace, self.known_calls, self.pools, rng))
        except (ArithmeticError, ValueError, TypeError, IndexError, StopIteration):
            return trace.script

    def _fill_pools(self, constants: list[object]) -> list[Pool]:
        """One has the constants of the code, and the other the values of the tests."""
        used: list[Any] = [list(values.values()) for values in self.habits.values.values()]
        return [Pool().add(dict.fromkeys(constants)), Pool().add(list_leaves(used))]

    def _run_own(self, scripts: list[Script]) -> list[Trace]:
        """A script is tried in its separate parts first, since they are quicker and simpler."""
        before = snapshot_globals(self.harness.folder)
        for script in scripts[:MOST_OWN]:
            self.original.run(script, self.most_steps, in_detail=False)
        has_a_cache = any(hasattr(value, "cache_clear") for value in self.original.names.values())
        self.harness.has_state = has_a_cache or bool(find_leftovers(before, self.harness.folder))
        self.original.load_afresh()
        parts = [renumber(part) for script in scripts for part in split_up(script)]
        wholes = scripts if self.harness.has_state else []
        distinct = {get_source(script): script for script in parts + wholes}
        chosen = list(distinct.values())
        traces = map(self.run, chosen[:: 1 + len(chosen) // MOST_OWN])
        own = [trace for trace in traces if trace and not trace.crash]
        for trace in own:
            self.known_calls.learn_from(trace)
        return sorted(own, key=lambda trace: self.get_cost(trace.script))

    def _keep_if_new(self, trace: Trace) -> None:
        """To run a line once, twice or more often are three different things to cover."""
        covered = {(place, min(count, 3)) for place, count in trace.lines.items()}
        if not covered <= self._covered:
            self._covered |= covered
            self.kept.append(trace)
            if self.habits.get_penalty(trace.script) < 1:
                self.known_calls.learn_from(trace)

    def _list_members(self, path: str) -> list[Member]:
        """A file that no test imports may be a script, so it runs only under the guard."""
        with suppress(BaseException):
            name = self._modules[path] or _guess_name(self.harness.folder / path)
            module = self.harness.guard.run_and_count(lambda: import_module(name), STEPS_TO_LOAD)
            if Path(str(module.__file__)).resolve() == self.harness.folder / path:
                self.loaded.add(path)
                return list(list_members(module, self.harness.namer))
        return []


def _measure(expression: str) -> float:
    """A zero counts for less than another character, so that round numbers are preferred."""
    items = expression.split(", ")
    text = ", ".join(item for item, _ in groupby(items))
    return LENGTH_OF_A_LINE + len(items) + len(text) - text.count("0") / 2


def _get_names(scripts: list[Script]) -> set[str]:
    return {step.name for script in scripts for step in script}


def _guess_name(path: Path) -> str:
    roots = [Path(entry).resolve() for entry in sys.path]
    names = [
        path.relative_to(root).with_suffix("").parts for root in roots if path.is_relative_to(root)
    ]
    return ".".join(sorted(names, key=len)[0]).removesuffix(".__init__")
