"""Search one file for examples: calls whose result a bug changes, the simplest first."""

import ast
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from types import ModuleType
from typing import Any

from bulls_cows.mutation.inside.calls import Call, NotPlainError, copy_plain
from bulls_cows.mutation.inside.guard import Guard
from bulls_cows.mutation.inside.guesses import guess_calls
from bulls_cows.mutation.inside.variations import Varier, list_leaves
from bulls_cows.mutation.inside.versions import CallResult, ModuleVersion
from bulls_cows.mutation.planter import Mutant, read_tree

STEPS_OF_A_CALL = 30_000
STEPS_OF_A_BUG = 400_000  # For its whole search.
NEAR_CALLS = 400  # For each bug: those that differ from a known call in one way.
FAR_CALLS = 400
SIMPLER_CALLS = 100
NEIGHBOURHOODS = 6  # How many known calls have their neighbours tried.
CALLS_OF_ONE_WAY = 2
# How far a value is from the tests' own, for each sort of thing in it that they never use.
ODDITIES = {"nothing": 1, "capital": 1, "space": 1, "letter": 2, "digit": 2, "sign": 2, "minus": 3}


@dataclass(frozen=True)
class Example:
    call: str  # An expression to evaluate in the bug's module.
    yours: str
    bugged: str


@dataclass(frozen=True)
class _Tried:
    call: Call
    result: CallResult
    steps: int
    lines: frozenset[int]


class ExampleSearch:
    """It keeps each call that takes a new way through the code, and varies those that get close."""

    def __init__(self, module: ModuleType, source: bytes, calls: list[Call], guard: Guard) -> None:
        self._module = module
        self._source = source
        self._guard = guard
        self._original = ModuleVersion(module, source, guard)
        self._lines_of_loading = {line for line, _ in guard.path}
        self._tree = read_tree(source)
        self._tried: dict[str, _Tried | None] = {}
        self._ways: dict[tuple[str, frozenset[tuple[int, int]]], int] = defaultdict(int)
        self._kept: list[_Tried] = []
        self._varier = Varier(self._tree, calls)
        self._variations: dict[str, list[Call]] = {}
        self._usual = {sort for call in calls for sort in _get_sorts(call)}
        self._weights: dict[str, tuple[int, int]] = {}
        self._own = list(self._begin_with(calls))
        self._guess_missing_calls()

    def find(self, bug: Mutant) -> Example | None:
        source = bug.apply(self._source)
        bugged = ModuleVersion(self._module, source, self._guard)
        last_step = self._guard.steps_in_all + STEPS_OF_A_BUG
        found: list[Call] = []
        for call in self._list_candidates(bug):
            if self._guard.steps_in_all > last_step or not bugged.names:
                break
            is_better = not found or self._weigh(call)[0] < self._weigh(found[0])[0]
            if is_better and self._shows(call, bug, bugged):
                found = self._simplify(call, bug, bugged) + found
                if self._weigh(found[0])[0] <= 1:  # Otherwise a less odd one may still turn up.
                    break
        return self._confirm(found, bugged)

    def _begin_with(self, calls: list[Call]) -> Iterator[Call]:
        """An iterator or an object says nothing by itself, so what it holds is asked for."""
        for call in sorted(calls, key=self._weigh):
            yield call
            tried = self._try(call)
            value = tried.result.value if tried else None
            forms = ["list(%s)"] if isinstance(value, Iterator) else []
            if type(value).__name__ in self._original.names and _is_only_data(value):
                names = getattr(value, "__dict__", ())
                forms += [f"%s.{name}" for name in names if not name.startswith("_")]
            for further in (Call.join(form, [call]) for form in forms):
                self._try(further)
                yield further

    def _guess_missing_calls(self) -> None:
        known = [value for tried in self._kept for value in _get_plain_values(tried)]
        for node in self._tree.body:
            if not isinstance(node, ast.FunctionDef) or node.name.startswith("_"):
                continue
            if not any(tried.call.form.startswith(f"{node.name}(") for tried in self._kept):
                working = (call for call in guess_calls(node, known) if self._gives_a_value(call))
                list(self._begin_with(list(islice(working, 3))))

    def _gives_a_value(self, call: Call) -> bool:
        result = self._original.evaluate(str(call), STEPS_OF_A_CALL)
        return result is not None and not result.error

    def _list_candidates(self, bug: Mutant) -> Iterator[Call]:
        """The tests' own calls come first, then their neighbours, and then some at random."""
        yield from self._own
        closest = self._find_closest(bug)
        yield from closest
        near = [call for known in closest[:NEIGHBOURHOODS] for call in self._vary(known)]
        chance = random.Random(f"{bug.line} {bug.new}")
        yield from sorted(chance.sample(near, min(len(near), NEAR_CALLS)), key=self._weigh)
        for count in range(FAR_CALLS if closest else 0):
            if count % 20 == 0:
                closest = self._find_closest(bug)
            call = chance.choice(closest)
            for _ in range(chance.randint(1, 2)):
                call = chance.choice(self._vary(call) or [call])
            yield call

    def _find_closest(self, bug: Mutant) -> list[Call]:
        """Return the calls that run the bug's line, or else its function, or else any."""
        functions = (node for node in ast.walk(self._tree) if isinstance(node, ast.FunctionDef))
        spans = [range(node.lineno, (node.end_lineno or 0) + 1) for node in functions]
        around = [span for span in spans if bug.line in span]
        for lines in (bug.statement_lines, *around):
            if close := [tried.call for tried in self._kept if not tried.lines.isdisjoint(lines)]:
                return close
        return [tried.call for tried in self._kept]

    def _vary(self, call: Call) -> list[Call]:
        text = str(call)
        if text not in self._variations:
            self._variations[text] = list(self._varier.vary_call(call))
        return self._variations[text]

    def _try(self, call: Call) -> _Tried | None:
        """Make the call on the unchanged code. If that crashes or varies, it shows nothing."""
        text = str(call)
        if text not in self._tried:
            self._tried[text] = None
            result = self._original.evaluate(text, STEPS_OF_A_CALL)
            if result and not result.is_crash:
                path = frozenset(self._guard.path)
                tried = _Tried(call, result, self._guard.steps, frozenset(n for n, _ in path))
                self._tried[text] = tried
                self._ways[call.form, path] += 1
                if self._ways[call.form, path] <= CALLS_OF_ONE_WAY:
                    self._kept.append(tried)
        return self._tried[text]

    def _shows(self, call: Call, bug: Mutant, bugged: ModuleVersion) -> bool:
        tried = self._try(call)
        if tried is None or (tried.lines | self._lines_of_loading).isdisjoint(bug.statement_lines):
            return False
        result = bugged.evaluate(str(call), 5 * tried.steps + 1000)
        if result is None or not result.differs_from(tried.result):
            return False
        again = self._original.evaluate(str(call), STEPS_OF_A_CALL)
        return again is not None and again.text == tried.result.text

    def _simplify(self, call: Call, bug: Mutant, bugged: ModuleVersion) -> list[Call]:
        """Return the calls that show the bug, from the simplest back to this one."""
        found = [call]
        waiting = [] if call in self._own else self._list_simpler(call)
        for _ in range(SIMPLER_CALLS):
            if waiting and self._shows(simpler := waiting.pop(0), bug, bugged):
                found.append(simpler)
                waiting = self._list_simpler(simpler)
        return found[::-1]

    def _list_simpler(self, call: Call) -> list[Call]:
        weight = self._weigh(call)
        lighter = {str(other): other for other in self._vary(call) if self._weigh(other) < weight}
        return sorted(lighter.values(), key=self._weigh)

    def _confirm(self, calls: Iterable[Call], bugged: ModuleVersion) -> Example | None:
        """Each version must give its result twice, in a module that nothing has used yet."""
        for text in map(str, calls):
            results = []
            for version in (self._original, bugged):
                version.load_afresh()
                first, second = (version.evaluate(text, 6 * STEPS_OF_A_CALL) for _ in range(2))
                if first and second and first.text == second.text:
                    results.append(first)
            if len(results) == 2 and results[0].differs_from(results[1]):
                return Example(text, results[0].text, results[1].text)
        return None

    def _weigh(self, call: Call) -> tuple[int, int]:
        """A call is heavier for values of a sort that the tests never use, and then for length."""
        text = str(call)
        if text not in self._weights:
            oddity = sum(ODDITIES[sort] for sort in _get_sorts(call) - self._usual)
            self._weights[text] = oddity, len(text)
        return self._weights[text]


def _get_sorts(call: Call) -> set[str]:
    sorts = set()
    for leaf in list_leaves(call.values):
        if not leaf and leaf is not False:
            sorts.add("nothing")
        elif isinstance(leaf, str):
            sorts |= set(map(_get_sort_of_character, set(leaf)))
        elif isinstance(leaf, int | float) and leaf < 0:
            sorts.add("minus")
    return sorts


def _get_sort_of_character(character: str) -> str:
    if character.isalpha():
        return "capital" if character.isupper() else "letter"
    if character.isdigit():
        return "digit"
    return "space" if character == " " else "sign"


def _is_only_data(value: object) -> bool:
    """If it has methods, its attributes may be its own business."""
    return all(name.startswith("_") or not callable(one) for name, one in vars(type(value)).items())


def _get_plain_values(tried: _Tried) -> list[Any]:
    """What one function gives may be what another takes."""
    with suppress(NotPlainError):
        return [*tried.call.values, copy_plain(tried.result.value)]
    return list(tried.call.values)
